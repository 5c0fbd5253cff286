void validateGrid(Exact& input) {
    std::string grid;
    for (int row = 0; row < 9; row++) grid += input.word(9, "123456789");
    for (int a = 0; a < 81; a++) {
        for (int b = 0; b < a; b++) {
            bool shareBox = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
            bool shareUnit = a / 9 == b / 9 || a % 9 == b % 9 || shareBox;
            input.require(!shareUnit || grid[a] != grid[b], "a valid grid above");
        }
    }
}

void validate(Exact& input) {
    int mode = input.number(1, 2, ' ');
    for (int left = input.number(1, 30, '\n'); left > 0; left--) {
        if (mode == 1) input.word(input.number(1, 15, ' '), "abcdefghijklmnopqrstuvwxyz");
        else validateGrid(input);
    }
    input.finish();
}
