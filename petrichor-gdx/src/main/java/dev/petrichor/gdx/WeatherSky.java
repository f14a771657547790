package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.Color;
import dev.petrichor.gdx.internal.view.Shared;
import dev.petrichor.gdx.internal.view.View;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.sky.Daylight;
import dev.petrichor.weather.WeatherReading;
import org.jspecify.annotations.Nullable;

/**
 * The sky of a {@link Weather}: clouds, sun, moon, fog and lightning. Until {@link #show} is called only bolts are drawn, and
 * no light is touched until {@link #setLighting}.
 */
public final class WeatherSky {
    private final Shared shared;
    private final SkyOptions options;
    private final @Nullable View view;
    private final Daylight daylight;
    private final float[] colors = new float[6];

    WeatherSky(Shared shared, @Nullable View view) {
        this.shared = shared;
        this.view = view;
        options = shared.sky();
        daylight = view != null ? view.sky.daylight : new Daylight();
    }

    /** Keeps the daylight up to date where nothing is drawn. */
    void follow(WeatherReading weather) {
        daylight.set(timeOfDay(), weather, 0);
    }

    /** Draws a sky of billowing clouds behind the scene, and its fog over it. The game should then have no sky of its own. */
    public void show() {
        options.shown = true;
        options.blocky = false;
    }

    /** Does the same with clouds that are boxes, for a world of blocks. */
    public void showBlocky() {
        options.shown = true;
        options.blocky = true;
    }

    /** Stops drawing the sky and its fog. */
    public void hide() {
        options.shown = false;
    }

    /** Says whether a shown sky fogs the scene, as it does by default. */
    public void setFog(boolean value) {
        options.fogged = value;
    }

    /**
     * Says whether clouds dim the environment's ambient and directional lights, and lightning brightens them. While the sky
     * is shown they also follow the hour, with their own colours as those of a clear noon, and the first directional light is
     * the sun and the moon. They are changed from {@link Weather#update} to {@link Weather#render}, so set your own values
     * outside that.
     */
    public void setLighting(boolean value) {
        if (view != null) {
            view.lighting = value;
        }
    }

    /** Says whether lightning flashes, as it does by default. Switch it off for photosensitive players. */
    public void setFlashes(boolean value) {
        options.flashing = value;
    }

    /** Holds the day at an hour from 0 to 24. It may be called in every frame, by a game that has its own clock. */
    public void setTimeOfDay(double hour) {
        options.holdHour(hour);
    }

    /** Lets the day run with the weather clock, as it does by default. */
    public void followClock() {
        options.followClock();
    }

    /** Returns the hour, from 0 to 24. */
    public double timeOfDay() {
        return options.hour(shared.world());
    }

    /** Gives the colours of the game's own sky as they show on the screen, for wet ground to mirror. Else the lights decide. */
    public void setColors(Color zenith, Color horizon) {
        for (int i = 0; i < colors.length; i++) {
            Color color = i < 3 ? zenith : horizon;
            colors[i] = (float) Math.pow(i % 3 == 0 ? color.r : i % 3 == 1 ? color.g : color.b, 2.2);
        }
        if (view != null) {
            view.renderer.frame.lights.setSky(colors);
        }
    }

    /** Returns the linear colours, the sun and the fog of the last update, whether or not the sky is shown. It is a live view. */
    public Daylight daylight() {
        return daylight;
    }
}
