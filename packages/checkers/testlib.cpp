// The convention of testlib: checker INPUT OUTPUT ANSWER [REPORT [-appes]] exits with 0 for a right
// output, 1 for a wrong one and 3 for a fault. Judges also read the first words on standard error.
int main(int argc, char** argv) {
    std::vector<std::string> paths;
    for (int index = 1; index < argc; index++) {
        std::string word = argv[index];
        if (word == "--testset" || word == "--group") index++;
        else paths.push_back(word);
    }
    auto report = [&](int status, const char* words, const char* outcome, const std::string& text) {
        std::cerr << words << ' ' << text << '\n';
        std::cout << text << '\n';  // DMOJ shows this one
        if (paths.size() == 4) std::ofstream(paths[3]) << text;
        if (paths.size() > 4) {
            std::ofstream(paths[3]) << "<?xml version=\"1.0\" encoding=\"windows-1251\"?>"
                                    << "<result outcome = \"" << outcome << "\">" << text
                                    << "</result>\n";
        }
        return status;
    };
    try {
        if (paths.size() < 3) throw Fault{"usage: checker INPUT OUTPUT ANSWER [REPORT [-appes]]"};
        std::ifstream inputFile = opened(paths[0]), outputFile = opened(paths[1]);
        std::ifstream answerFile = opened(paths[2]);
        Tokens input(inputFile), output(outputFile), answer(answerFile);
        return report(0, "ok", "accepted", check(input, output, answer).summary);
    } catch (const Wrong& wrong) {
        return report(1, "wrong answer", "wrong-answer", wrong.message);
    } catch (const Fault& fault) {
        return report(3, "FAIL", "fail", fault.message);
    }
}
