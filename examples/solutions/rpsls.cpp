// An example solution to rpsls that meets the handout.
#include <iostream>
#include <cctype>
#include <string>
using namespace std;

const string RULE(40, '-');

string getName(int player, const string& fallback) {
    cout << "Player " << player << ", enter your name: ";
    string name;
    getline(cin, name);
    if (name.empty()) {
        cout << endl << "ERROR: Illegal name given, using default" << endl;
        name = fallback;
    }
    cout << endl;
    return name;
}

int getMenuChoice() {
    int choice = 0;
    while (true) {
        cout << "\n\nMenu Options\n------------\n1) Play rock, paper, scissors\n"
             << "2) Play rock, paper, scissors, lizard, spock\n3) Quit\n\nChoice --> ";
        if (!(cin >> choice)) return 3;
        cout << endl;
        if (choice >= 1 && choice <= 3) return choice;
        cout << "Invalid menu choice" << endl;
    }
}

char getMove(const string& name, int gameType) {
    cout << name << ", enter your move: ";
    char move = 'r';
    cin >> move;
    move = tolower(move);
    string legal = gameType == 1 ? "rps" : "rpslk";
    if (legal.find(move) == string::npos) {
        cout << endl << "ERROR: Illegal move given, using default" << endl;
        move = 'r';
    }
    cout << endl;
    return move;
}

bool isRoundWinner(char move, char other) {
    string wins = "sp pr rl lk ks sl lp pk kr rs";
    return wins.find(string{move, other}) != string::npos;
}

void doGame(const string& first, const string& second, int gameType) {
    int lead = 0;
    for (int round = 0; round < 3; round++) {
        char a = getMove(first, gameType);
        char b = getMove(second, gameType);
        int result = isRoundWinner(a, b) - isRoundWinner(b, a);
        if (result == 0) cout << "This round is a draw!\n\n";
        else cout << (result > 0 ? first : second) << " wins the round!\n\n";
        lead += result;
    }
    if (lead == 0) {
        cout << "No winner!" << endl;
        return;
    }
    cout << "Congratulations " << (lead > 0 ? first : second) << "!" << endl;
    cout << "You won EECS 183 Rock-Paper-Scissors" << (gameType == 2 ? "-Lizard-Spock" : "") << "!" << endl;
}

int main() {
    cout << RULE << "\n            EECS 183\n        Rock-Paper-Scissors\n" << RULE << "\n\n";
    string first = getName(1, "Rocky");
    string second = getName(2, "Creed");
    for (int choice = getMenuChoice(); choice != 3; choice = getMenuChoice()) {
        doGame(first, second, choice);
    }
    cout << "\n" << RULE << "\n        Thanks for playing\n        Rock-Paper-Scissors!\n" << RULE << "\n";
    return 0;
}
