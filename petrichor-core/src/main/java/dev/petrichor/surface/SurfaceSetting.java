package dev.petrichor.surface;

/** How a material takes the weather. Each setting runs from 0 to 1. */
public enum SurfaceSetting {
    /** How much water shows: 0 is waterproof, and 1 the default. */
    WET_RESPONSE("petrichor.wetResponse"),
    /** How much water soaks in and darkens it. By default it follows from the roughness; metal takes none. */
    POROSITY("petrichor.porosity"),
    /** How much snow lies on it: 1 by default. */
    SNOW_RESPONSE("petrichor.snowResponse"),
    /** At 1 it holds no puddles and shines little. That is the default for alpha cutouts, and 0 for all else. */
    FOLIAGE("petrichor.foliage");

    private final String key;

    SurfaceSetting(String key) {
        this.key = key;
    }

    /** Returns the name under which a model file's user data gives it, as a number or a boolean. */
    public String key() {
        return key;
    }
}
