"""What C++ adds: overloads and type traits."""
