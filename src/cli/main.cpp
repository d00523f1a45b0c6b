#include "cli/cli.h"

#include <clocale>
#include <iostream>

int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive spells the names in an archive by it
    std::ios::sync_with_stdio(false);
    return arcwright::runCommandLine(argc, argv, std::cout, std::cerr);
}
