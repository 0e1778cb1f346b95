# An example solution to chess-elo with one fault: it rounds where the handout truncates.
MENU = """Please Select an Operation
1 - Single Match
2 - Tournament Results
3 - Field Prediction
4 - Exit"""


def update(elo, opponent, score):
    expected = 1 / (1 + 10 ** ((opponent - elo) / 400))
    return round(elo + 25 * (score - expected))


def play(line):
    first, *matches = line.split("-")
    ratings = [int(first)]
    for match in matches:
        score, opponent = match[0] == "W", int(match[1:])
        ratings.append(update(opponent, ratings[0], 1 - score))
        ratings[0] = update(ratings[0], opponent, score)
    return "-".join(map(str, ratings))


def outlook(elo, others):
    return f"{elo} (+{update(elo, max(others), 1) - elo}/-{elo - update(elo, min(others), 0)})"


def wants_to_exit():
    while True:
        answer = input("Are You Sure You Want to Exit?\n").lower()
        if answer in ("yes", "y", "no", "n"):
            return answer[0] == "y"
        print("Invalid Input! Try again")


print("Welcome to the Chess Elo Calculator!")
while True:
    print(MENU)
    choice = input()
    if choice == "1":
        print("Please Enter Player 1's Elo followed by a hyphen '-' then the Outcome followed by Player 2's Elo.")
        print("The Result of the Single Match is", play(input()))
    elif choice == "2":
        print("Please Enter the Tournament String to be Calculated.")
        print("The Final Tournament Results are", play(input()))
    elif choice == "3":
        print("Please Enter a String of Elo Ratings.")
        field = sorted(map(int, input().split("-")))
        print("The Chess Elo Calculator Predicts", outlook(field[0], field[1:]), outlook(field[-1], field[:-1]))
    elif choice != "4":
        print("Invalid Input! Try again")
    elif wants_to_exit():
        break
print("Thank You For Using the Chess Elo Calculator!")
