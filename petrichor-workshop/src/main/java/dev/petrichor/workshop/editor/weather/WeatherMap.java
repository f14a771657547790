package dev.petrichor.workshop.editor.weather;

import com.jme3.math.Vector2f;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.ui.Bitmap;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The weather from above, with X to the right and Z down: pressure, isobars, precipitation and wind. */
final class WeatherMap {
    private static final int CELLS = 120;
    private static final int ISOBAR_HPA = 10;
    /** Lines are traced through every second sample. */
    private static final int STRIDE = 2;
    /** A high or a low is the extreme of all within this many samples. */
    private static final int EXTREME_REACH = 9;

    private static final double FARTHEST = 100_000;

    private record Key(WeatherField field, double clock, double left, double top, double cell, int columns, int rows) {}

    private final Bitmap bitmap = new Bitmap();
    private final WeatherReading reading = new WeatherReading();
    private @Nullable Key sampled;
    private float[] hpa = new float[0];
    private int[] pixels = new int[0];
    private double centreX;
    private double centreZ;
    private double placeX;
    private double placeZ;
    /** Fronts across the map's longer side. */
    private double fronts = 3.5;

    void draw(ViewSettings settings, WeatherField field, Biome biome) {
        Pane pane = Pane.rest("map");
        double metres = fronts * field.climate().get(ClimateSetting.FRONT_SIZE) / Math.max(pane.width(), pane.height());
        steer(settings, pane, metres);
        float side = Math.max(pane.width(), pane.height()) / CELLS;
        Key key = new Key(
                field,
                settings.clock,
                centreX - metres * pane.width() / 2,
                centreZ - metres * pane.height() / 2,
                metres * side,
                (int) (pane.width() / side) + 1 + STRIDE,
                (int) (pane.height() / side) + 1 + STRIDE);
        if (!key.equals(sampled)) {
            sample(key);
        }
        Pane grid = new Pane(pane.left() - side / 2, pane.top() - side / 2, key.columns() * side, key.rows() * side);
        grid.draw(bitmap.show(pixels, key.columns(), true), 1);
        for (int level = 970; level <= 1060; level += ISOBAR_HPA) {
            trace(key, pane, side, level, Theme.fade(Theme.TEXT, 0.3), 1);
        }
        trace(key, pane, side, (float) biome.onsetHpa(), Theme.RAIN, 1.6f);
        drawWind(key, pane, metres);
        drawExtremes(key, pane, side);
        float x = pane.left() + (float) ((settings.x - key.left()) / metres);
        float y = pane.top() + (float) ((settings.z - key.top()) / metres);
        Ui.canvas().addCircleFilled(x, y, Ui.em(0.5), Theme.fade(Theme.BACKGROUND, 0.8));
        Ui.canvas().addCircle(x, y, Ui.em(0.42), Theme.WARM, 20, 2);
        Ui.canvas().addCircleFilled(x, y, Ui.em(0.15), Theme.WARM);
        drawKey(pane, metres);
        if (ImGui.isItemHovered() && !ImGui.isItemActive()) {
            double atX = key.left() + (ImGui.getMousePosX() - pane.left()) * metres;
            double atZ = key.top() + (ImGui.getMousePosY() - pane.top()) * metres;
            field.sample(atX, atZ, settings.clock, reading);
            Ui.tipAtOnce(
                    "X " + Ui.fixed(atX, 0) + " m, Z " + Ui.fixed(atZ, 0) + " m\n" + Ui.fixed(reading.pressureHpa(), 1)
                            + " hPa, "
                            + reading.type().name().toLowerCase(Locale.ROOT) + ", wind "
                            + Ui.fixed(Math.hypot(reading.steadyWindX(), reading.steadyWindZ()), 1)
                            + " m/s\nClick to move here. Right drag pans, the wheel zooms.");
        }
    }

    private void steer(ViewSettings settings, Pane pane, double metres) {
        ImGuiIO io = ImGui.getIO();
        if (ImGui.isItemActive() && ImGui.isMouseDown(ImGuiMouseButton.Left)) {
            settings.x = within(Math.rint(centreX + (ImGui.getMousePosX() - pane.x(0.5)) * metres));
            settings.z = within(Math.rint(centreZ + (ImGui.getMousePosY() - pane.y(0.5)) * metres));
        } else if (ImGui.isItemActive() && !ImGui.isItemActivated()) {
            centreX = within(centreX - io.getMouseDeltaX() * metres);
            centreZ = within(centreZ - io.getMouseDeltaY() * metres);
        } else if ((settings.x != placeX || settings.z != placeZ)
                && (Math.abs(settings.x - centreX) > metres * pane.width() / 2
                        || Math.abs(settings.z - centreZ) > metres * pane.height() / 2)) {
            centreX = settings.x;
            centreZ = settings.z;
        }
        placeX = settings.x;
        placeZ = settings.z;
        if (ImGui.isItemHovered()) {
            fronts = Math.max(0.25, Math.min(10, fronts * Math.pow(0.85, io.getMouseWheel())));
        }
    }

    /** Keeps a coordinate where floats still hold a level's detail. */
    static double within(double metres) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, metres));
    }

    private void sample(Key key) {
        sampled = key;
        hpa = new float[key.columns() * key.rows()];
        pixels = new int[hpa.length];
        for (int i = 0; i < hpa.length; i++) {
            int row = i / key.columns();
            key.field()
                    .sample(
                            key.left() + i % key.columns() * key.cell(),
                            key.top() + row * key.cell(),
                            key.clock(),
                            reading);
            hpa[i] = reading.pressureHpa();
            int land = Theme.mix(Theme.rgb(0x1b2430), Theme.rgb(0x54503c), (reading.pressure() + 0.4) / 1.4);
            int rain = Theme.mix(Theme.rgb(0x1f5f96), Theme.rgb(0x7a5cf0), reading.intensity());
            int snow = Theme.mix(Theme.rgb(0x6d7896), Theme.rgb(0xd5d8ee), reading.intensity());
            pixels[i] = Theme.mix(land, reading.snow() > reading.rain() ? snow : rain, reading.intensity() * 8);
        }
    }

    /** Marching squares. */
    private void trace(Key key, Pane pane, float side, float level, int colour, float thickness) {
        int[] across = {0, STRIDE, STRIDE, 0, 0};
        int[] down = {0, 0, STRIDE, STRIDE, 0};
        for (int row = 0; row + STRIDE < key.rows(); row += STRIDE) {
            for (int column = 0; column + STRIDE < key.columns(); column += STRIDE) {
                float lastX = Float.NaN;
                float lastY = 0;
                for (int edge = 0; edge < 4; edge++) {
                    float from = hpa[(row + down[edge]) * key.columns() + column + across[edge]] - level;
                    float to = hpa[(row + down[edge + 1]) * key.columns() + column + across[edge + 1]] - level;
                    if ((from < 0) != (to < 0)) {
                        float share = from / (from - to);
                        float x = pane.left()
                                + side * (column + across[edge] + share * (across[edge + 1] - across[edge]));
                        float y = pane.top() + side * (row + down[edge] + share * (down[edge + 1] - down[edge]));
                        if (!Float.isNaN(lastX)) {
                            Ui.canvas().addLine(lastX, lastY, x, y, colour, thickness);
                        }
                        lastX = Float.isNaN(lastX) ? x : Float.NaN;
                        lastY = y;
                    }
                }
            }
        }
    }

    private void drawWind(Key key, Pane pane, double metres) {
        float apart = Ui.em(2.8);
        int colour = Theme.fade(Theme.TEXT, 0.6);
        for (float y = apart / 2; y < pane.height(); y += apart) {
            for (float x = apart / 2; x < pane.width(); x += apart) {
                key.field().sample(key.left() + x * metres, key.top() + y * metres, key.clock(), reading);
                Vector2f way = new Vector2f(reading.steadyWindX(), reading.steadyWindZ());
                float half = Math.min(0.42f * apart, Ui.em(0.2 + 0.09 * way.length()));
                way.normalizeLocal();
                float tipX = pane.left() + x + way.x * half;
                float tipY = pane.top() + y + way.y * half;
                Ui.canvas().addLine(tipX - 2 * half * way.x, tipY - 2 * half * way.y, tipX, tipY, colour);
                way.multLocal(Ui.em(0.17));
                Ui.canvas()
                        .addTriangleFilled(
                                tipX + way.x,
                                tipY + way.y,
                                tipX - way.x - way.y,
                                tipY - way.y + way.x,
                                tipX - way.x + way.y,
                                tipY - way.y - way.x,
                                colour);
            }
        }
    }

    private void drawExtremes(Key key, Pane pane, float side) {
        for (int row = EXTREME_REACH; row < key.rows() - EXTREME_REACH; row++) {
            for (int column = EXTREME_REACH; column < key.columns() - EXTREME_REACH; column++) {
                float value = hpa[row * key.columns() + column];
                if (Math.abs(value - 1013) > 12 && isExtreme(key, column, row, value > 1013 ? 1 : -1)) {
                    String text = (value > 1013 ? "H " : "L ") + Math.round(value);
                    Ui.plate(
                            Math.round(pane.left() + column * side - Ui.widthOf(text) / 2 - Ui.em(0.4)),
                            Math.round(pane.top() + row * side - Ui.em(0.7)),
                            value > 1013 ? Theme.WARM : Theme.RAIN,
                            text);
                }
            }
        }
    }

    private boolean isExtreme(Key key, int column, int row, int sign) {
        int at = row * key.columns() + column;
        for (int down = -EXTREME_REACH; down <= EXTREME_REACH; down++) {
            for (int across = -EXTREME_REACH; across <= EXTREME_REACH; across++) {
                int other = at + down * key.columns() + across;
                // On a plateau, the first sample wins.
                if (sign * hpa[other] > sign * hpa[at] || (hpa[other] == hpa[at] && other < at)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static void drawKey(Pane pane, double metres) {
        double bar = Math.pow(10, Math.floor(Math.log10(metres * Ui.em(7))));
        bar *= metres * Ui.em(7) >= 5 * bar ? 5 : metres * Ui.em(7) >= 2 * bar ? 2 : 1;
        float y = pane.bottom() - Ui.em(1.9);
        float left = pane.left() + Ui.em(0.5);
        float x = left
                + Ui.plate(left, y, Theme.TEXT, bar < 1000 ? Ui.fixed(bar, 0) + " m" : Ui.fixed(bar / 1000, 0) + " km")
                + Ui.em(0.3);
        Ui.canvas().addLine(x, y + Ui.em(0.7), x + (float) (bar / metres), y + Ui.em(0.7), Theme.TEXT, 3);
        String key = "Isobars " + ISOBAR_HPA + " hPa apart";
        Ui.plate(pane.right() - Ui.widthOf(key) - Ui.em(1.3), y, Theme.FAINT, key);
    }
}
