void validate(Exact& input) {
    const int MAX_SIDE = 400;
    int rows = input.number(1, MAX_SIDE, ' ');
    int cols = input.number(1, MAX_SIDE, '\n');
    for (int row = 0; row < rows; row++) input.word(cols, "NZ");
    input.finish();
}
