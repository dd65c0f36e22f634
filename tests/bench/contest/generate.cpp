// `generate SEED` prints a small input for solution.cpp.

#include <iostream>
#include <random>
#include <string>

int main(int /*argc*/, char** argv) {
	std::mt19937 random(std::stoi(argv[1]));
	const int count = std::uniform_int_distribution<int>(1, 20)(random);
	std::cout << count << '\n';
	for (int i = 1; i <= count; ++i) {
		std::cout << std::uniform_int_distribution<int>(-99, 99)(random) << (i < count ? ' ' : '\n');
	}
}
