package dev.petrichor.lwjgl.driver;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Locale;
import org.lwjgl.opengl.GL11C;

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

    /**
     * Skips a test of millimetres where the rasterizer cannot keep them. SwiftShader, with 4 bits, moves what a stock
     * material interpolates by 1 to 7 mm on a ground of 80 m, and by metres if a corner lies in the camera's plane.
     */
    public static void assumeFineRasterizer() {
        assumeTrue(GL11C.glGetInteger(GL11C.GL_SUBPIXEL_BITS) >= 8, "the rasterizer has under 8 bits for a pixel");
    }

    public boolean isEs() {
        return this == ES || this == ANGLE;
    }
}
