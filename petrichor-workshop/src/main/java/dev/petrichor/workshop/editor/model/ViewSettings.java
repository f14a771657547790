package dev.petrichor.workshop.editor.model;

import dev.petrichor.jme.Quality;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Climate;
import dev.petrichor.workshop.view.SkyChoice;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the designer is looking at. None of it is saved, and the panels change these freely on the window's thread. */
public final class ViewSettings {
    public long seed;
    public String biome = "plains";
    /** The place and the height of its ground, in metres. */
    public double x;

    public double z;
    public double height = 48;
    /** The weather clock, and the end of the forecast, in seconds. */
    public double clock;

    public double span = 7200;
    public boolean playing;
    /** Seconds of weather for each second of play. */
    public int speed = 1;

    public Conditions.@Nullable Spell spell;
    public double hour = SkyChoice.USUAL_HOUR;
    public Quality quality = Quality.MEDIUM;
    public final Set<SurfaceEffect> effects = EnumSet.allOf(SurfaceEffect.class);

    public Conditions conditions(Climate climate) {
        return new Conditions(seed, climate, climate.biomeOrDefault(biome).name(), x, z, height, spell);
    }

    /** Lets real seconds pass. The forecast grows to hold the clock. */
    public void pass(double seconds) {
        if (playing) {
            clock += seconds * speed;
        }
        while (clock > span) {
            span *= 2;
        }
    }

    /** Stops at a whole second of the seed's own weather, so that {@code forecast} can be asked for the same. */
    public void scrubTo(double seconds) {
        clock = Math.max(0, Math.rint(seconds));
        playing = false;
        spell = null;
    }
}
