// A contestant's usual file, for timing the tools: the greatest sum of neighbouring numbers.

#include <bits/stdc++.h>
using namespace std;

int main() {
	int count = 0;
	cin >> count;
	vector<long long> numbers(count);
	for (auto& number : numbers) cin >> number;
	long long best = LLONG_MIN, ending_here = 0;
	for (const long long number : numbers) {
		ending_here = max(ending_here, 0LL) + number;
		best = max(best, ending_here);
	}
	cout << best << '\n';
}
