package dev.petrichor.jme.internal.water;

/**
 * What a quality tier spends on water.
 *
 * @param tier the value of PETRICHOR_TIER
 * @param groundShare the texels along a level of the ground for each row of the picture
 * @param rippleLayers the samples of the ripple sheet in a downpour, up to 6
 * @param horizonSteps the places at which the skyline is looked for along each ray
 */
public record WaterDetail(int tier, float groundShare, int rippleLayers, int horizonSteps) {}
