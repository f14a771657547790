package dev.petrichor.workshop.editor.weather;

import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiSliderFlags;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clock's controls, over a chart of pressure, precipitation, water, temperature and snow that can be scrubbed too. */
final class ForecastPanel {
    private static final List<Integer> SPEEDS = List.of(1, 10, 60, 300);
    private static final List<Double> SPANS = List.of(1800.0, 7200.0, 21_600.0, 86_400.0, 604_800.0);
    private static final int[] TICKS = {60, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400};
    private static final float LOWEST_HPA = 960;
    private static final float HIGHEST_HPA = 1066;
    private static final int FOG = Theme.rgb(0x9aa5b1);
    private static final int FILM = Theme.rgb(0x6fe0d0);

    private ForecastPanel() {}

    /** Returns a time as hours, minutes and seconds. */
    static String time(double seconds) {
        long whole = (long) seconds;
        return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    private static String length(double seconds) {
        return seconds <= 7200 ? Ui.fixed(seconds / 60, 0) + " min" : Ui.fixed(seconds / 3600, 0) + " h";
    }

    static void draw(ViewSettings settings, Climate climate, Biome biome, @Nullable Forecast forecast) {
        drawControls(settings, yearSeconds(climate));
        Pane whole = Pane.rest("timeline");
        Pane chart = new Pane(
                whole.left() + Ui.em(2.6), whole.top(), whole.width() - Ui.em(2.6), whole.height() - Ui.em(1.3));
        if (ImGui.isItemActive() && ImGui.isMouseDown(ImGuiMouseButton.Left)) {
            settings.scrubTo(settings.span * Math.min(1, chart.across(ImGui.getMousePosX())));
        }
        Pane pressure = lane(chart, 0, 0.27);
        Pane falling = lane(chart, 0.28, 0.47);
        Pane water = lane(chart, 0.48, 0.7);
        Pane cold = lane(chart, 0.71, 1);
        drawTicks(chart, settings.span);
        if (forecast != null && forecast.span == settings.span) {
            int now = (int) Math.min(Forecast.STEPS, Math.round(settings.clock / settings.span * Forecast.STEPS));
            drawPressure(pressure, forecast, biome);
            plot(falling, forecast.rain, 0, 1, Theme.RAIN, true);
            plot(falling, forecast.snowfall, 0, 1, Theme.SNOW, true);
            float at = key(falling, 0, Theme.RAIN, "Rain", forecast.rain[now]);
            at = key(falling, at, Theme.SNOW, "Snowfall", forecast.snowfall[now]);
            plot(falling, forecast.fog, 0, 1, FOG, false);
            key(falling, at, FOG, "Fog", forecast.fog[now]);
            drawCold(cold, forecast, climate, now);
            plot(water, forecast.soil, 0, 1, Theme.WARM, false);
            plot(water, forecast.snow, 0, 1, Theme.SNOW, false);
            plot(water, forecast.puddles, 0, 1, Theme.RAIN, false);
            plot(water, forecast.film, 0, 1, FILM, false);
            at = key(water, 0, FILM, "Film", forecast.film[now]);
            at = key(water, at, Theme.RAIN, "Puddles", forecast.puddles[now]);
            at = key(water, at, Theme.SNOW, "Snow", forecast.snow[now]);
            key(water, at, Theme.WARM, "Soil", forecast.soil[now]);
        }
        for (Pane lane : List.of(falling, water)) {
            scale(lane, plotted(lane).top(), "1");
            scale(lane, lane.bottom() - Ui.em(0.5), "0");
        }
        float x = chart.x(settings.clock / settings.span);
        Ui.canvas().addLine(x, chart.top(), x, chart.bottom(), Theme.TEXT, 1.5f);
        float top = chart.top();
        Ui.canvas().addTriangleFilled(x - Ui.em(0.35), top, x + Ui.em(0.35), top, x, top + Ui.em(0.45), Theme.TEXT);
    }

    /** Returns the length of a climate's year, or 0 if it has no seasons. */
    static double yearSeconds(Climate climate) {
        return climate.get(ClimateSetting.YEAR_DAYS) * climate.get(ClimateSetting.DAY_SECONDS);
    }

    private static void drawCold(Pane lane, Forecast forecast, Climate climate, int now) {
        float least = -1;
        float most = 1;
        for (float degrees : forecast.temperature) {
            least = Math.min(least, degrees - 1);
            most = Math.max(most, degrees + 1);
        }
        float deepest = 0.1f;
        for (float depth : forecast.snowDepth) {
            deepest = Math.max(deepest, depth);
        }
        Pane area = plotted(lane);
        float freezing = area.y(most / (most - least));
        Ui.canvas().addLine(area.left(), freezing, area.right(), freezing, Theme.fade(Theme.WARM, 0.4));
        scale(lane, freezing, "0\u00b0");
        for (int i = 1; i <= Forecast.STEPS; i++) {
            if (forecast.seasons[i] != forecast.seasons[i - 1]) {
                float x = area.x(i / (double) Forecast.STEPS);
                Ui.canvas().addLine(x, area.top(), x, area.bottom(), Theme.FAINT);
            }
        }
        plot(lane, forecast.snowDepth, 0, deepest, Theme.SNOW, true);
        plot(lane, forecast.temperature, least, most, Theme.WARM, false);
        String season = forecast.seasons[now].name().toLowerCase(Locale.ROOT);
        String depth = Ui.fixed(100 * forecast.snowDepth[now], 0);
        float at = label(lane, 0, Theme.WARM, "Air " + Ui.fixed(forecast.temperature[now], 1) + " \u00b0C");
        at = label(lane, at, Theme.SNOW, "Snow depth " + depth + " cm");
        label(lane, at, Theme.TEXT, climate.hasSeasons() ? "In " + season : "");
        WidgetLog.item("season", season);
        WidgetLog.item("snow depth", depth);
    }

    private static void drawControls(ViewSettings settings, double year) {
        if (Ui.button(settings.playing ? "Pause" : "Play", Ui.em(3.8), settings.playing, "Space")) {
            settings.playing = !settings.playing;
        }
        ImGui.sameLine();
        ImGui.setNextItemWidth(Ui.em(4.6));
        settings.speed = Ui.choice(
                "##speed",
                settings.speed,
                SPEEDS,
                speed -> speed + "\u00d7",
                "Seconds of weather for each second of play.");
        ImGui.sameLine();
        ImGui.setNextItemWidth(-Ui.em(6.4));
        float[] clock = {(float) settings.clock};
        if (ImGui.sliderFloat(
                        "##clock",
                        clock,
                        0,
                        (float) settings.span,
                        time(settings.clock) + "   %.0f s",
                        ImGuiSliderFlags.NoRoundToFormat)
                && Float.isFinite(clock[0])) {
            settings.scrubTo(Math.min(Math.max(year, SPANS.get(SPANS.size() - 1)), clock[0]));
        }
        WidgetLog.item("clock", settings.clock);
        Ui.tip("The weather clock, in seconds, as forecast --from takes it.\nCtrl+click to type.");
        ImGui.sameLine();
        ImGui.setNextItemWidth(-1);
        List<Double> spans = Stream.concat(SPANS.stream(), Stream.of(year))
                .filter(each -> each > 0)
                .distinct()
                .sorted()
                .toList();
        double span = Ui.choice(
                "##span",
                settings.span,
                spans,
                each -> each == year ? "A year" : length(each),
                "The length of the forecast.");
        if (span != settings.span) {
            settings.span = span;
            settings.clock = Math.min(settings.clock, span);
        }
    }

    private static Pane lane(Pane chart, double from, double to) {
        Pane lane = new Pane(chart.left(), chart.y(from), chart.width(), chart.y(to) - chart.y(from));
        lane.fill(Theme.BACKGROUND);
        return lane;
    }

    /** Returns the part of a lane below its key. */
    private static Pane plotted(Pane lane) {
        return new Pane(
                lane.left(), lane.top() + Ui.em(1.3), lane.width(), Math.max(1, lane.height() - Ui.em(1.3) - 1));
    }

    private static void drawTicks(Pane chart, double span) {
        double least = span * Ui.em(4.5) / Math.max(1, chart.width());
        double step = Arrays.stream(TICKS)
                .filter(each -> each >= least)
                .asDoubleStream()
                .findFirst()
                .orElse(86_400 * Math.ceil(least / 86_400));
        for (int i = 0; i * step < span - least / 2; i++) {
            float x = chart.x(i * step / span);
            Ui.canvas().addLine(x, chart.top(), x, chart.bottom(), Theme.fade(Theme.LINE, 0.5));
            String time = step < 3600 ? Ui.fixed(i * step / 60, 0) + " min" : Ui.fixed(i * step / 3600, 0) + " h";
            Ui.canvas().addText(Math.round(x), chart.bottom() + Ui.em(0.2), Theme.FAINT, time);
        }
    }

    private static void drawPressure(Pane lane, Forecast forecast, Biome biome) {
        Pane area = plotted(lane);
        float onset = area.y((HIGHEST_HPA - biome.onsetHpa()) / (HIGHEST_HPA - LOWEST_HPA));
        Ui.canvas().addRectFilled(area.left(), onset, area.right(), area.bottom(), Theme.fade(Theme.RAIN, 0.1));
        Ui.canvas().addLine(area.left(), onset, area.right(), onset, Theme.fade(Theme.RAIN, 0.7));
        plot(lane, forecast.hpa, LOWEST_HPA, HIGHEST_HPA, Theme.TEXT, false);
        for (int hpa = 975; hpa < HIGHEST_HPA; hpa += 25) {
            if (area.height() > Ui.em(4.5) || hpa % 50 == 0) {
                scale(lane, area.y((HIGHEST_HPA - hpa) / (HIGHEST_HPA - LOWEST_HPA)), String.valueOf(hpa));
            }
        }
        float at = label(lane, 0, Theme.TEXT, "Pressure, hPa");
        label(lane, at, Theme.RAIN, "Onset in " + biome.name() + " " + Ui.fixed(biome.onsetHpa(), 1));
    }

    private static void scale(Pane lane, float y, String text) {
        Ui.canvas().addText(lane.left() - Ui.widthOf(text) - Ui.em(0.3), Math.round(y - Ui.em(0.5)), Theme.FAINT, text);
    }

    private static void plot(Pane lane, float[] values, float least, float most, int colour, boolean filled) {
        Pane area = plotted(lane);
        ImDrawList list = Ui.canvas();
        for (int i = 0; i < Forecast.STEPS; i++) {
            if (values[i] > least || values[i + 1] > least) {
                float from = area.x(i / (double) Forecast.STEPS);
                float to = area.x((i + 1.0) / Forecast.STEPS);
                float high = area.y((most - values[i]) / (most - least));
                if (filled) {
                    list.addRectFilled(from, high, to, area.bottom(), Theme.fade(colour, 0.3));
                }
                list.addLine(from, high, to, area.y((most - values[i + 1]) / (most - least)), colour, 1.5f);
            }
        }
    }

    private static float key(Pane lane, float at, int colour, String name, float value) {
        return label(lane, at, colour, name + " " + Ui.fixed(value, 2));
    }

    /** Writes along the top of a lane, and returns where the next label goes. */
    private static float label(Pane lane, float at, int colour, String text) {
        Ui.canvas()
                .addText(Math.round(lane.left() + Ui.em(0.6) + at), Math.round(lane.top() + Ui.em(0.15)), colour, text);
        return at + Ui.widthOf(text) + Ui.em(1);
    }
}
