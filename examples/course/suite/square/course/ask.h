int ask_int(const char *prompt);
