package dev.petrichor.jme;

import com.jme3.export.InputCapsule;
import com.jme3.export.OutputCapsule;
import dev.petrichor.internal.Require;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.mesh.Extruder;
import dev.petrichor.render.internal.rope.StrandPattern;
import java.io.IOException;
import java.util.Objects;

/** A shape that is drawn along a {@link Rope}: its cord, or what hangs from it. It is immutable, in the rope's units. */
public final class Strand {

    final CrossSection section;
    final Extruder.Hold hold;
    final StrandPattern pattern;

    private Strand(CrossSection section, Extruder.Hold hold, StrandPattern pattern) {
        this.section = Objects.requireNonNull(section, "section");
        this.hold = Objects.requireNonNull(hold, "hold");
        this.pattern = pattern;
    }

    /** Returns a cross-section that runs the whole length. */
    public static Strand of(CrossSection section, Extruder.Hold hold) {
        return new Strand(section, hold, StrandPattern.PLAIN);
    }

    /** Returns a round cord or wire, of a radius from 0 to a billion. */
    public static Strand cord(float radius) {
        return of(CrossSection.circle(radius, 5), Extruder.Hold.UNTWISTED);
    }

    /**
     * Returns three-cornered flags, which are seen from both sides.
     *
     * @param spacing from one flag to the next, from 1e-6 to 1e9
     * @param drop how far each hangs below the rope; not 0
     */
    public static Strand bunting(float spacing, float drop) {
        return of(CrossSection.strip(0, -drop, 0, 0, 0, -drop), Extruder.Hold.UPRIGHT)
                .repeated(spacing, 0.08f, 0, 0.5f, 1, 0.92f, 0);
    }

    /**
     * Returns bulbs that hang beneath the rope.
     *
     * @param spacing from one bulb to the next, from 1e-6 to 1e9
     * @param radius from 0 to half the spacing
     */
    public static Strand bulbs(float spacing, float radius) {
        float half = (float) Require.within("the bulbs' radius", radius, 0, spacing / 2) / spacing;
        return of(CrossSection.circle(radius, 6).moved(0, -1.3f * radius), Extruder.Hold.UPRIGHT)
                .repeated(
                        spacing,
                        0.5f - half,
                        0,
                        0.5f - 0.8f * half,
                        0.85f,
                        0.5f,
                        1.1f,
                        0.5f + 0.8f * half,
                        0.85f,
                        0.5f + half,
                        0);
    }

    /**
     * Returns the same section with a size that swells and shrinks, over and over.
     *
     * @param every the length of one repeat, from 1e-6 to 1e9, which is adjusted so that a whole number of them fit
     * @param placesAndScales two or more pairs of a place in the repeat, rising from 0 to 1, and the section's scale
     *     there, from 0 to a million
     */
    public Strand repeated(float every, float... placesAndScales) {
        return new Strand(section, hold, StrandPattern.repeated(every, placesAndScales));
    }

    void write(OutputCapsule out, String name) throws IOException {
        out.write(section.toArray(), name + "Section", null);
        out.write(hold, name + "Hold", null);
        out.write(pattern.spacing, name + "Spacing", 0);
        out.write(pattern.placesAndScales(), name + "Pattern", null);
    }

    static Strand read(InputCapsule in, String name) throws IOException {
        Strand plain = of(
                CrossSection.fromArray(in.readFloatArray(name + "Section", new float[0])),
                in.readEnum(name + "Hold", Extruder.Hold.class, Extruder.Hold.UNTWISTED));
        float[] repeat = in.readFloatArray(name + "Pattern", new float[0]);
        return repeat.length == 0 ? plain : plain.repeated(in.readFloat(name + "Spacing", 0), repeat);
    }
}
