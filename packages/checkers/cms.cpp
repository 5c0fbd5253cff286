// The convention of CMS: checker INPUT ANSWER OUTPUT prints a score from 0 to 1, and a message on
// standard error. Only a fault ends with a status other than 0.
int main(int argc, char** argv) {
    try {
        if (argc != 4) throw Fault{"usage: checker INPUT ANSWER OUTPUT"};
        std::ifstream inputFile = opened(argv[1]), answerFile = opened(argv[2]);
        std::ifstream outputFile = opened(argv[3]);
        Tokens input(inputFile), output(outputFile), answer(answerFile);
        std::cerr << check(input, output, answer).summary << '\n';
        std::cout << "1.0\n";
    } catch (const Wrong& wrong) {
        std::cerr << wrong.message << '\n';
        std::cout << "0.0\n";
    } catch (const Fault& fault) {
        std::cerr << fault.message << '\n';
        return 1;
    }
}
