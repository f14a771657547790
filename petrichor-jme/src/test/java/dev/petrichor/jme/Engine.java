package dev.petrichor.jme;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.system.JmeVersion;
import dev.petrichor.lwjgl.driver.TestDriver;

/** The engine that the tests run on, which need not be the one that they were compiled for. */
final class Engine {
    static final boolean FROM_3_10 = !JmeVersion.VERSION_NUMBER.matches("3\\.[89]\\..*");

    /** The colour of a sun that makes a white PBR surface white. From 3.10 on, 4% of it goes to the highlight. */
    static final float PBR_WHITE = FROM_3_10 ? (float) (Math.PI / 0.96) : 1;

    static {
        String asked = System.getProperty("jme.runtime");
        if (asked != null && !JmeVersion.VERSION_FULL.equals(asked)) {
            throw new IllegalStateException("asked for jMonkeyEngine " + asked + ", and got " + JmeVersion.FULL_NAME);
        }
    }

    private Engine() {}

    /** Before 3.10 its PBR terrain compares an int with a float, which OpenGL ES refuses. */
    static void assumeTerrainCompiles(String definition) {
        assumeFalse(TestDriver.CHOSEN.isEs() && !FROM_3_10 && definition.contains("PBR"), "the engine cannot draw it");
    }
}
