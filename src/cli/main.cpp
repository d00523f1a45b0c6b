#include "cli/cli.h"

#include <iostream>

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return arcwright::runCommandLine(argc, argv, std::cout, std::cerr);
}
