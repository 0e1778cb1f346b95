// The course's hand-in is a function, beside a launcher whose menu is not judged.
void rps();

int main() {
  rps();
}
