// The same answer as solution.cpp, from every stretch.

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
	int count = 0;
	std::cin >> count;
	std::vector<long long> numbers(count);
	for (auto& number : numbers) std::cin >> number;
	long long best = numbers[0];
	for (int first = 0; first < count; ++first) {
		long long sum = 0;
		for (int last = first; last < count; ++last) best = std::max(best, sum += numbers[last]);
	}
	std::cout << best << '\n';
}
