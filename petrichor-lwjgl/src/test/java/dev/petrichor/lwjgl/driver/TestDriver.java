package dev.petrichor.lwjgl.driver;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.Locale;

/** What the picture tests draw with. {@code scripts/check-drivers} sets up each, and names it in a property. */
public enum TestDriver {
    /** The machine's own OpenGL. */
    DESKTOP("^\\d.*"),
    ES("^OpenGL ES 3\\.0 Mesa.*"),
    APPLE("^4\\.1 \\(Core Profile\\) Mesa.*"),
    ANGLE("^OpenGL ES 3.*ANGLE.*SwiftShader.*"),
    ZINK("^\\d.* on zink .*");

    public static final TestDriver CHOSEN =
            valueOf(System.getProperty("petrichor.driver", "desktop").toUpperCase(Locale.ROOT));

    /** What its version and its renderer say, so that a run cannot fall back on another driver unseen. */
    final String description;

    TestDriver(String description) {
        this.description = description;
    }

    /** Skips the rest of a test that counts allocations on ES, where the tests' own binding allocates in each call. */
    public static void assumeAllocationsCount() {
        assumeFalse(CHOSEN.isEs(), "the binding for ES allocates");
    }

    public boolean isEs() {
        return this == ES || this == ANGLE;
    }
}
