// The starter code's constants, under its names.
export const WELCOME_MESSAGE = 'Welcome to the Chess Elo Calculator!';
export const MAIN_MENU = `Please Select an Operation
1 - Single Match
2 - Tournament Results
3 - Field Prediction
4 - Exit`;
export const SINGLE_MATCH =
  "Please Enter Player 1's Elo followed by a hyphen '-' then the Outcome followed by Player 2's Elo.";
export const TOURNAMENT_RESULTS = 'Please Enter the Tournament String to be Calculated.';
export const FIELD_PREDICTION = 'Please Enter a String of Elo Ratings.';
export const MATCH_OUTCOME = 'The Result of the Single Match is ';
export const TOURNAMENT_OUTCOME = 'The Final Tournament Results are ';
export const PREDICTION_OUTCOME = 'The Chess Elo Calculator Predicts ';
export const CONFIRMATION = 'Are You Sure You Want to Exit?';
export const INVALID_INPUT = 'Invalid Input! Try again';
export const THANK_YOU = 'Thank You For Using the Chess Elo Calculator!';
