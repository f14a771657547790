package dev.petrichor.render.internal.frame;

/** What each quality tier spends. */
public enum Detail {
    LOW(0, 0.5f, 0.4f, 3, 0.25f, 10, 8),
    MEDIUM(1, 1, 0.6f, 6, 0.36f, 16, 14),
    HIGH(2, 1.6f, 0.9f, 6, 0.5f, 28, 24);

    /** The value of PETRICHOR_TIER. */
    public final int tier;

    public final float particleDensity;
    /** The texels along a level of the ground for each row of the picture. */
    public final float groundShare;
    /** The samples of the ripple sheet in a downpour, up to 6. */
    public final int rippleLayers;
    /** The reflected rays for each pixel along a side of the picture, and the steps along each. */
    public final float reflectionShare;

    public final int reflectionSteps;
    /** The steps through the depth of a smooth cloud. */
    public final int cloudSteps;

    Detail(
            int tier,
            float particleDensity,
            float groundShare,
            int rippleLayers,
            float reflectionShare,
            int reflectionSteps,
            int cloudSteps) {
        this.tier = tier;
        this.particleDensity = particleDensity;
        this.groundShare = groundShare;
        this.rippleLayers = rippleLayers;
        this.reflectionShare = reflectionShare;
        this.reflectionSteps = reflectionSteps;
        this.cloudSteps = cloudSteps;
    }
}
