// The benchmark's floor for a sample: the cost of starting a program.

int main() {}
