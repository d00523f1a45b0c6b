// Runs jobs through Box2D 2.4 or Bullet. Reads raw float32 jobs, writes raw float32 rows.
#include "native_world.h"

#include <cstdio>
#include <string_view>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const auto makeWorld =
        std::string_view(argv[1]) == "box2d" ? native::box2dWorld : native::bulletWorld;
    for (native::Job job{}; std::fread(&job, sizeof job, 1, stdin) == 1;) {
        std::vector<native::Obstacle> obstacles(static_cast<std::size_t>(job.obstacleCount));
        for (native::Obstacle& obstacle : obstacles) {
            if (std::fread(&obstacle, sizeof obstacle, 1, stdin) != 1) return 1;
        }
        const std::vector<native::Row> rows = makeWorld(job, obstacles)->shoot();
        if (std::fwrite(rows.data(), sizeof(native::Row), rows.size(), stdout) != rows.size()) {
            return 1;
        }
    }
}
