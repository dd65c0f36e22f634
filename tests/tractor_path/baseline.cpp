// The textbook solution: unsynced iostream, and a branch-free row of bytes. Clean input only.

#include <iostream>
#include <string>
#include <vector>

int main() {
	std::ios::sync_with_stdio(false);
	std::cin.tie(nullptr);
	std::size_t side = 0;
	std::cin >> side;
	std::vector<unsigned char> reached(side);
	reached[0] = 1;
	std::string row;
	for (std::size_t y = 0; y < side; ++y) {
		std::cin >> row;
		const char* cells = row.data();
		unsigned char* above = reached.data();
		unsigned char left = 0;
		for (std::size_t x = 0; x < side; ++x) {
			left = static_cast<unsigned char>((left | above[x]) & (cells[x] == '.'));
			above[x] = left;
		}
	}
	std::cout << (reached[side - 1] ? "Yes\n" : "No\n");
}
