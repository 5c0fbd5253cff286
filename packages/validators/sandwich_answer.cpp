// Checks the form of an answer file: validator INPUT < ANSWER exits with 42 if it is sound.
#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    int rows = 0, cols = 0;
    if (argc < 2 || !(std::ifstream(argv[1]) >> rows >> cols)) return 1;
    std::stringstream given, rewritten;
    given << std::cin.rdbuf();
    for (int cell = 1; cell <= rows * cols; cell++) {
        int count = 0;
        given >> count;
        if (count != -1 && (count < 2 || count > 2 * rows * cols || count % 2 != 0)) return 43;
        rewritten << count << (cell % cols == 0 ? '\n' : ' ');
    }
    return given.str() == rewritten.str() ? 42 : 43;
}
