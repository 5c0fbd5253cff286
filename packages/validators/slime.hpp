void validate(Exact& input) {
    std::string board;
    for (int row = 0; row < 10; row++) board += input.word(9, ".SMC");
    input.finish();
    input.require(board.find('S') != std::string::npos, "a slime on the board");
    input.require(board.find_first_of("MC") != std::string::npos, "a piece on the board");
}
