# An example solution to the number-guessing game. It takes no seed.
import random

again = "y"
while again == "y":
    secret = random.randint(1, 100)
    print("I am thinking of a number from 1 to 100.")
    guess, guesses = None, 0
    while guess != secret:
        guess = int(input("Your guess? "))
        guesses += 1
        if not 1 <= guess <= 100:
            print("Out of range.")
        elif guess < secret:
            print("Higher.")
        elif guess > secret:
            print("Lower.")
    print("Correct! Guesses:", guesses)
    again = input("Play again (y/n)? ")
print("Goodbye!")
