// An input validator in C++14 that needs no other file. It has three parts: reading byte for byte,
// the task's `validate`, and a `main` that follows one kind of judge's convention.
#include <iostream>
#include <string>

struct Invalid {
    std::string message;
};

// Standard input, with no spacing forgiven.
class Exact {
public:
    void require(bool holds, const std::string& what) const {
        if (!holds) throw Invalid{"line " + std::to_string(line) + ": expected " + what};
    }

    // In plain decimal: no sign, and no zero in front. `least` must be positive.
    int number(int least, int most, char end) {
        std::string what = "a number from " + std::to_string(least) + " to " + std::to_string(most);
        int value = 0;
        require(std::cin.peek() != '0', what);
        while (value <= most && std::cin.peek() >= '0' && std::cin.peek() <= '9') {
            value = 10 * value + (std::cin.get() - '0');
        }
        require(least <= value && value <= most, what);
        separator(end);
        return value;
    }

    // The rest of a line.
    std::string word(int length, const std::string& letters) {
        std::string text;
        while (static_cast<int>(text.size()) < length) {
            text += static_cast<char>(std::cin.get());
            if (letters.find(text.back()) == std::string::npos) {
                require(false, std::to_string(length) + " characters out of " + letters);
            }
        }
        separator('\n');
        return text;
    }

    void finish() { require(std::cin.get() == std::char_traits<char>::eof(), "the end"); }

private:
    int line = 1;

    void separator(char wanted) {
        require(std::cin.get() == wanted, wanted == ' ' ? "a space" : "a line feed");
        line += wanted == '\n';
    }
};
