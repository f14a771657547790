package dev.petrichor.workshop.level.model;

import dev.petrichor.workshop.io.Failure;

/** The failure for a file that breaks its format's rules, for which the remedy is always the same. */
public final class Damage {
    private Damage() {}

    public static Failure because(String cause) {
        return new Failure(cause + "; export or copy the file again");
    }
}
