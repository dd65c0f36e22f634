"""The same answer as solution.cpp, from every stretch."""

count, numbers = int(input()), list(map(int, input().split()))
print(max(sum(numbers[first : last + 1]) for last in range(count) for first in range(last + 1)))
