package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An environment's ambient and directional lights, changed for the length of a frame and then given back. */
final class LentLights {
    // The share of the sun's light that clouds spread over the sky, in place of a crisp shadow. Tuned by eye.
    private static final float SPREAD = 0.55f;

    private static final class Loan {
        final Color own = new Color();

        @Nullable
        Color color;
    }

    private final List<Loan> loans = new ArrayList<>();
    private final BaseColors baseColors = new BaseColors();
    private final Vector3 ownDirection = new Vector3();
    private @Nullable Vector3 direction;
    private int taken;
    private float mapLight;
    private float spread;
    private boolean fills;

    /**
     * Changes them. The first directional light is the sun and the moon, and any others fill as the sky does.
     *
     * @param byTheHour whether they follow the sun and the moon, or are only dimmed by {@code dimming}
     * @param flashing false while they light a room that the viewer is in
     * @param physical whether they are gdx-gltf's, as {@link GameLights} has it
     * @return the share of the light that has lost its shadow
     */
    float take(
            Environment environment,
            Daylight daylight,
            boolean byTheHour,
            float dimming,
            boolean flashing,
            boolean physical) {
        Array<DirectionalLight> suns = GameLights.sunsOf(environment);
        boolean hasAmbient = environment.has(ColorAttribute.AmbientLight);
        Color ambient = GameLights.ambientOf(environment);
        mapLight = GameLights.mapLightOf(environment);
        // With no map, gdx-gltf adds the ambient light as a veil, which must not be made any brighter.
        fills = hasAmbient && (!physical || mapLight > 0);
        spread = environment.shadowMap != null && fills ? daylight.overcast() : 0;
        Loan ofAmbient = hasAmbient ? borrow(ambient) : null;
        Loan ofSun = suns.size > 0 ? borrowColorOf(suns.get(0)) : null;
        int firstOther = taken;
        for (int i = 1; i < suns.size; i++) {
            borrowColorOf(suns.get(i));
        }
        for (int channel = 0; channel < 3; channel++) {
            float ofSky = byTheHour ? channel(daylight.ambient(), channel) : dimming;
            float direct = byTheHour ? channel(daylight.direct(), channel) : dimming;
            float flash = flashing ? channel(daylight.flashLight(), channel) : 0;
            scale(ofAmbient, ofSun, channel, ofSky, direct, flash, physical);
            for (int i = firstOther; i < taken; i++) {
                set(loans.get(i), channel, own(loans.get(i), channel) * (physical ? ofSky : Math.sqrt(ofSky)));
            }
        }
        lendBaseColors(suns);
        if (byTheHour && suns.size > 0) {
            direction = suns.get(0).direction;
            ownDirection.set(direction);
            direction.set(-daylight.toLightX(), -daylight.toLightY(), -daylight.toLightZ());
        }
        return SPREAD * spread;
    }

    /** The two become linear light on a white surface, are scaled, and become the game's kind again. */
    private void scale(
            @Nullable Loan ambient,
            @Nullable Loan sun,
            int channel,
            float ofSky,
            float direct,
            float flash,
            boolean physical) {
        double worth = mapLight > 0 ? mapLight : 1;
        double sky = own(ambient, channel);
        double light = own(sun, channel);
        light = direct * (physical ? light / Math.PI : light * (2 * sky + light));
        sky = ofSky * (physical ? sky * worth : sky * sky) + (fills ? SPREAD * spread * light + flash : 0);
        light = light * (1 - spread) + flash;
        set(ambient, channel, physical ? sky / worth : Math.sqrt(sky));
        set(sun, channel, physical ? light * Math.PI : Math.sqrt(sky + light) - Math.sqrt(sky));
    }

    private static float own(@Nullable Loan loan, int channel) {
        return loan == null ? 0 : GameLights.channel(loan.own, channel);
    }

    private static float channel(Rgb color, int index) {
        return index == 0 ? color.red() : index == 1 ? color.green() : color.blue();
    }

    private Loan borrowColorOf(DirectionalLight sun) {
        Color base = baseColors.of(sun);
        if (base != null) {
            copy(base, baseColors.intensityOf(sun), sun.color);
        }
        return borrow(sun.color);
    }

    private void lendBaseColors(Array<DirectionalLight> suns) {
        for (int i = 0; i < suns.size; i++) {
            DirectionalLight sun = suns.get(i);
            Color base = baseColors.of(sun);
            if (base != null && baseColors.intensityOf(sun) > 0) {
                borrow(base);
                copy(sun.color, 1 / baseColors.intensityOf(sun), base);
            }
        }
    }

    private Loan borrow(Color color) {
        if (taken == loans.size()) {
            loans.add(new Loan());
        }
        Loan loan = loans.get(taken++);
        loan.color = color;
        copy(color, 1, loan.own);
        return loan;
    }

    /** A colour's own setters may clamp it, and a light may be brighter than 1. */
    private static void copy(Color from, float times, Color to) {
        to.r = times * from.r;
        to.g = times * from.g;
        to.b = times * from.b;
    }

    private static void set(@Nullable Loan loan, int channel, double value) {
        if (loan != null && loan.color != null) {
            loan.color.r = channel == 0 ? (float) value : loan.color.r;
            loan.color.g = channel == 1 ? (float) value : loan.color.g;
            loan.color.b = channel == 2 ? (float) value : loan.color.b;
        }
    }

    void giveBack() {
        while (taken > 0) {
            Loan loan = loans.get(--taken);
            if (loan.color != null) {
                copy(loan.own, 1, loan.color);
                loan.color = null;
            }
        }
        if (direction != null) {
            direction.set(ownDirection);
            direction = null;
        }
    }
}
