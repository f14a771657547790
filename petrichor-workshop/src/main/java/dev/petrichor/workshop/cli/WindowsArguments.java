package dev.petrichor.workshop.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * The arguments that {@code petrichor.cmd} hands over as one line in the environment. Java reads its own command line in
 * Windows' ANSI code page, which turns every other character into a question mark, and the environment as Unicode.
 */
final class WindowsArguments {
    static final String VARIABLE = "PETRICHOR_ARGUMENTS";

    private WindowsArguments() {}

    /** Splits at blanks outside quotation marks. Backslashes are plain, except before such a mark, as in Microsoft's C. */
    static String[] split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        boolean quoted = false;
        int backslashes = 0;
        for (int at = 0; at < line.length(); at++) {
            char letter = line.charAt(at);
            if (letter == '"') {
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    word.append('"');
                } else if (quoted && line.startsWith("\"", at + 1)) {
                    word.append(line.charAt(++at));
                } else {
                    quoted = !quoted;
                }
                begun = true;
            } else if (quoted || (letter != ' ' && letter != '\t')) {
                word.append(letter);
                begun = true;
            } else if (begun) {
                words.add(word.toString());
                word.setLength(0);
                begun = false;
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        if (begun) {
            words.add(word.toString());
        }
        return words.toArray(String[]::new);
    }
}
