package dev.petrichor.gdx;

/**
 * Whether a material shows the weather with one of the shaders that have drawn it, as {@link Surfaces#report} found.
 *
 * @param material its id
 * @param getsWet whether it takes water and snow
 * @param reason why it does not, for people to read, or an empty string if it does
 */
public record MaterialSupport(String material, boolean getsWet, String reason) {}
