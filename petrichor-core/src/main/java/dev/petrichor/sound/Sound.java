package dev.petrichor.sound;

/** The sounds that weather is mixed from. */
public enum Sound {
    /** Single drops. A loop. */
    LIGHT_RAIN,
    /** The hiss of a downpour. A loop. */
    HEAVY_RAIN,
    /** Rain as it is heard from under a roof. A loop. */
    ROOF_RAIN,
    /** Wind of a few metres a second. A loop. */
    BREEZE,
    /** Wind that howls. A loop. */
    GALE,
    /** Thunder from within 700 m. */
    THUNDER_CRACK,
    /** Thunder from up to 1,800 m. */
    THUNDER_PEAL,
    /** Thunder from farther. */
    THUNDER_RUMBLE;

    /** Returns whether it is played round and round. */
    public boolean loops() {
        return compareTo(THUNDER_CRACK) < 0;
    }

    /**
     * Makes the built-in clip, which takes some tenths of a second. It is the same every time, and safe on any thread.
     */
    public Clip synthesize() {
        return switch (this) {
            case LIGHT_RAIN -> RainSounds.light();
            case HEAVY_RAIN -> RainSounds.heavy();
            case ROOF_RAIN -> RainSounds.onARoof();
            case BREEZE -> WindSounds.breeze();
            case GALE -> WindSounds.gale();
            case THUNDER_CRACK -> ThunderSounds.from(250);
            case THUNDER_PEAL -> ThunderSounds.from(1100);
            case THUNDER_RUMBLE -> ThunderSounds.from(2800);
        };
    }
}
