package dev.petrichor.render.internal.frame;

/** What each quality tier spends.  */
public enum Detail {
    LOW(0, 0.5f, 0.4f, 3, 24, 8),
    MEDIUM(1, 1, 0.6f, 6, 48, 14),
    HIGH(2, 1.6f, 0.9f, 6, 80, 24);

    /** The value of PETRICHOR_TIER. */
    public final int tier;

    public final float particleDensity;
    /** The texels along a level of the ground for each row of the picture. */
    public final float groundShare;
    /** The samples of the ripple sheet in a downpour, up to 6. */
    public final int rippleLayers;
    /** The places at which the skyline is looked for along each mirrored ray. */
    public final int horizonSteps;
    /** The steps through the depth of a smooth cloud. */
    public final int cloudSteps;

    Detail(int tier, float particleDensity, float groundShare, int rippleLayers, int horizonSteps, int cloudSteps) {
        this.tier = tier;
        this.particleDensity = particleDensity;
        this.groundShare = groundShare;
        this.rippleLayers = rippleLayers;
        this.horizonSteps = horizonSteps;
        this.cloudSteps = cloudSteps;
    }
}
