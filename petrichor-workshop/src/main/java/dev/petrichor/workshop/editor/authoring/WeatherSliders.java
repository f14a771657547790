package dev.petrichor.workshop.editor.authoring;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import java.util.List;

/** The controls of one weather. */
final class WeatherSliders {
    private static final double MOST_WIND = 40;

    // A preset forgets these at an intensity, or a wind, of 0.
    private boolean snows;
    private boolean fixedWind;

    /**
     * Draws the controls, and returns the preset as they now have it.
     *
     * @param degrees what to show for a temperature that the preset leaves alone, and {@code hour} the same for the hour
     */
    Preset draw(Preset preset, double degrees, double hour) {
        Ui.heading("Air");
        snows = preset.type() == WeatherType.CLEAR ? snows : preset.type() == WeatherType.SNOW;
        snows = Ui.choice(
                "Falls as",
                snows,
                List.of(false, true),
                snow -> snow ? "Snow" : "Rain",
                "What falls, at any temperature.");
        double intensity = share("Intensity", preset.intensity(), "How hard it falls. At 0 nothing does.");
        double cloudCover = share("Cloud", preset.cloudCover(), "The share of the sky under cloud.");
        double fog = share("Fog##amount", preset.fog(), "At 1, one sees about 75 m.");
        double lightning =
                share("Lightning", preset.lightning(), "How often it strikes, as a share of a full storm's rate.");
        Preset wind = drawWind(preset);
        double temperature = optional(
                "Temperature",
                preset.temperature(),
                degrees,
                -40,
                50,
                "%.0f \u00b0C",
                "Below 0 puddles freeze and snow stays. Unticked, the climate decides.");
        double held = optional(
                "Hour",
                preset.hour(),
                hour,
                0,
                24,
                "%.1f h",
                "Holds the sun at this hour. Unticked, the game's clock decides.");
        return new Preset(
                preset.name(),
                snows ? WeatherType.SNOW : WeatherType.RAIN,
                intensity,
                cloudCover,
                lightning,
                wind.windSpeed(),
                wind.windX(),
                wind.windZ(),
                fog,
                temperature,
                held,
                drawArt(preset.art()));
    }

    private static double share(String label, double value, String tip) {
        return Ui.slider(label, value, 0, 1, "%.2f", tip);
    }

    private Preset drawWind(Preset preset) {
        double speed = preset.windSpeed() + Math.hypot(preset.windX(), preset.windZ());
        fixedWind = speed == 0 ? fixedWind : preset.windSpeed() == 0;
        // As on the Weather Lab's map.
        double heading = fixedWind
                ? Math.floorMod(Math.round(Math.toDegrees(Math.atan2(preset.windX(), -preset.windZ()))), 360)
                : Double.NaN;
        double newSpeed = Ui.slider(
                "Wind", speed, 0, Math.max(MOST_WIND, speed), "%.1f m/s", "The steady wind. Gusts add up to half.");
        double newHeading = optional(
                "Toward",
                heading,
                90,
                0,
                359,
                "%.0f\u00b0",
                "0\u00b0 is along -Z and 90\u00b0 along +X. Unticked, it blows the seed's prevailing way.");
        if (newSpeed == speed && Double.compare(newHeading, heading) == 0) {
            return preset;
        }
        fixedWind = !Double.isNaN(newHeading);
        double rounded = Math.min(200, Math.rint(10 * newSpeed) / 10);
        return fixedWind
                ? preset.withWind(
                        along(rounded, Math.sin(Math.toRadians(newHeading))),
                        along(rounded, -Math.cos(Math.toRadians(newHeading))))
                : Preset.of("wind", WeatherType.CLEAR, 0, 0, rounded);
    }

    private static double along(double speed, double share) {
        return Math.rint(1000 * speed * share) / 1000 + 0.0;
    }

    /** A slider with a tick box for its label. Moving it ticks the box; unticked, its value is NaN. */
    private static double optional(
            String label, double value, double otherwise, double least, double most, String format, String tip) {
        boolean was = !Double.isNaN(value);
        double shown = was ? value : otherwise;
        boolean ticked = Ui.check(label + "##set", was, tip);
        Ui.besideLabel();
        ImGui.pushStyleColor(ImGuiCol.Text, was ? Theme.TEXT : Theme.FAINT);
        double moved = Ui.slider("##" + label, shown, Math.min(least, shown), Math.max(most, shown), format, tip);
        ImGui.popStyleColor();
        return ticked || moved != shown ? moved + 0.0 : Double.NaN;
    }

    private static ArtDirection drawArt(ArtDirection art) {
        Ui.heading("Art direction");
        ArtDirection tuned = art;
        for (ArtControl control : ArtControl.values()) {
            tuned = tuned.with(
                    control,
                    Ui.slider(
                            Ui.words(control),
                            art.get(control),
                            control.least(),
                            control.most(),
                            "%.2f",
                            meaning(control)));
        }
        if (Ui.cell("Standard look", 0, 1, false, "Put these controls back, and leave them to the game.")) {
            return ArtDirection.STANDARD;
        }
        return tuned;
    }

    private static String meaning(ArtControl control) {
        return switch (control) {
            case DROP_SIZE -> "The width of drops and flakes.";
            case DROP_BRIGHTNESS -> "The light that drops, splashes and flakes add.";
            case DROP_DENSITY -> "The number of drops, splashes and flakes.";
            case FOG_DENSITY -> "The mist, and the fog of rain and snow.";
            case PUDDLE_COVER -> "The area of level ground that puddles take.";
            case GLOSS -> "The shine of wet surfaces outside puddles.";
            case SPRAY -> "The water that wheels and feet throw up.";
            case LENS_DROPS -> "How often drops land on the lens.";
        };
    }
}
