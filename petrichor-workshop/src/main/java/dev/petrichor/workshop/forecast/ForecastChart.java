package dev.petrichor.workshop.forecast;

import dev.petrichor.weather.Season;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.workshop.io.OutlineText;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Plots a forecast as panels over one axis of time: pressure, sky, temperature, ground, ice, snow and wind. */
public final class ForecastChart {
    private static final int WIDTH = 1280;
    private static final int LEFT = 72;
    private static final int PLOT_WIDTH = WIDTH - LEFT - 40;
    private static final int TOP = 108;
    private static final int PANEL_HEIGHT = 110;
    private static final int PANEL_PITCH = PANEL_HEIGHT + 50;
    private static final int HEIGHT = TOP + 7 * PANEL_PITCH + 10;
    private static final Color INK = new Color(0x1f2933);
    private static final Color FAINT_INK = new Color(0x616e7c);
    private static final Color RULE = new Color(0xe1e5ea);

    private record Panel(String title, double least, double most, List<Trace> traces) {}

    private final String title;
    private final double from;
    private final double to;
    private final List<Trace> pressure;
    private final List<Trace> sky = List.of(
            new Trace("cloud cover", 0xd5dae1, true, row -> row.weather().cloudCover()),
            new Trace("rain", 0x2171b5, true, row -> falling(row, WeatherType.RAIN)),
            new Trace("snow", 0x9e86d8, true, row -> falling(row, WeatherType.SNOW)),
            new Trace("fog", 0x1b9e9e, false, row -> row.weather().fog()),
            new Trace("light", 0xe69f00, false, row -> row.weather().light()));
    private final List<Trace> ground = List.of(
            new Trace("film", 0xb5dcf5, true, row -> row.water().film()),
            new Trace("absorbed", 0x009e73, false, row -> row.water().absorbed()),
            new Trace("puddles", 0x08306b, false, row -> row.water().puddle()),
            new Trace("snow cover", 0x9e86d8, false, row -> row.water().snow()),
            new Trace("soil", 0xa6611a, false, ForecastRow::soilMoisture));
    private final Trace air =
            new Trace("air", 0xd1495b, false, row -> row.weather().temperature());
    private final List<Trace> temperature = List.of(new Trace("freezing", 0x56b4e9, false, row -> 0), air);
    private final List<Trace> ice = List.of(
            new Trace("puddles frozen", 0xcfe8f3, true, row -> row.water().ice()),
            new Trace("hoar frost", 0x52606d, false, row -> row.water().frost()),
            new Trace("meltwater", 0x009e73, false, row -> row.water().melt()));
    private final Trace depth =
            new Trace("depth", 0x9e86d8, true, row -> 100 * row.water().snowDepth());

    /** Where each season begins, from 0 to 1. */
    private final NavigableMap<Double, Season> seasons = new TreeMap<>();

    private final Trace wind = new Trace(
            "with gusts",
            0x52606d,
            false,
            row -> Math.hypot(row.weather().windX(), row.weather().windZ()));

    /** Starts a chart from one time to a later one, in seconds, for a biome in which it rains below some hPa. */
    public ForecastChart(String title, double from, double to, double onsetHpa) {
        this.title = title;
        this.from = from;
        this.to = to;
        pressure = List.of(
                new Trace("pressure", 0x1f2933, false, row -> row.weather().pressureHpa()),
                new Trace("onset of rain or snow", 0x56b4e9, false, row -> onsetHpa));
    }

    public void add(ForecastRow row) {
        double along = (row.time() - from) / (to - from);
        for (List<Trace> traces : List.of(pressure, sky, temperature, ground, ice, List.of(depth, wind))) {
            traces.forEach(trace -> trace.add(row, along));
        }
        if (seasons.isEmpty() || seasons.lastEntry().getValue() != row.weather().season()) {
            seasons.put(along, row.weather().season());
        }
    }

    /** Draws the rows added so far. */
    public BufferedImage draw() throws IOException {
        List<Panel> panels = List.of(
                new Panel("Pressure, hPa", 960, 1068, pressure),
                new Panel("Sky", 0, 1, sky),
                new Panel(
                        "Temperature, \u00b0C",
                        5 * Math.min(-1, Math.floor(air.trough() / 5)),
                        5 * Math.max(1, Math.ceil(air.peak() / 5)),
                        temperature),
                new Panel("Open ground", 0, 1, ground),
                new Panel("Ice and thaw", 0, 1, ice),
                new Panel("Snow, cm", 0, 10 * Math.max(1, Math.ceil(depth.peak() / 10)), List.of(depth)),
                new Panel("Wind, m/s", 0, 5 * Math.max(1, Math.ceil(wind.peak() / 5)), List.of(wind)));
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        try (OutlineText letters = new OutlineText()) {
            canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            canvas.setColor(Color.WHITE);
            canvas.fillRect(0, 0, WIDTH, HEIGHT);
            canvas.setColor(INK);
            letters.draw(canvas, title, 22, LEFT, 40, OutlineText.LEFT);
            drawSeasons(canvas, letters);
            drawTimes(canvas, letters, panels.size());
            for (int i = 0; i < panels.size(); i++) {
                drawPanel(canvas, letters, panels.get(i), TOP + i * PANEL_PITCH);
            }
        } finally {
            canvas.dispose();
        }
        return image;
    }

    /** Names each season above the panels, where it is wide enough. */
    private void drawSeasons(Graphics2D canvas, OutlineText letters) throws IOException {
        for (Map.Entry<Double, Season> start : seasons.entrySet()) {
            Double end = seasons.higherKey(start.getKey());
            double left = LEFT + PLOT_WIDTH * start.getKey();
            double width = PLOT_WIDTH * ((end == null ? 1 : end) - start.getKey());
            if (start.getValue() != Season.NONE && width > 2) {
                canvas.setColor(RULE);
                canvas.fill(new Rectangle2D.Double(left, 52, width - 2, 20));
                canvas.setColor(INK);
                String name = width > 70 ? start.getValue().name().toLowerCase(Locale.ROOT) : "";
                letters.draw(canvas, name, 14, left + width / 2, 67, OutlineText.CENTRE);
            }
        }
    }

    private void drawTimes(Graphics2D canvas, OutlineText letters, int panels) throws IOException {
        double span = to - from;
        double unit = span <= 300 ? 1 : span <= 5 * 3600 ? 60 : span <= 5 * 86_400 ? 3600 : 86_400;
        String name = unit == 1 ? "seconds" : unit == 60 ? "minutes" : unit == 3600 ? "hours" : "days";
        int bottom = TOP + (panels - 1) * PANEL_PITCH + PANEL_HEIGHT;
        double step = roundStep(span / unit / 12);
        for (long i = (long) Math.ceil(from / unit / step); (double) i * step * unit <= to + span * 1e-9; i++) {
            double tick = (double) i * step;
            double x = LEFT + PLOT_WIDTH * (tick * unit - from) / span;
            canvas.setColor(RULE);
            for (int panel = 0; panel < panels; panel++) {
                canvas.draw(
                        new Line2D.Double(x, TOP + panel * PANEL_PITCH, x, TOP + panel * PANEL_PITCH + PANEL_HEIGHT));
            }
            canvas.setColor(FAINT_INK);
            letters.draw(canvas, label(tick), 14, x, bottom + 22, OutlineText.CENTRE);
        }
        letters.draw(canvas, "Weather clock, " + name, 15, LEFT + PLOT_WIDTH / 2.0, bottom + 46, OutlineText.CENTRE);
    }

    private static void drawPanel(Graphics2D canvas, OutlineText letters, Panel panel, int top) throws IOException {
        double scale = PANEL_HEIGHT / (panel.most - panel.least);
        double zero = top + panel.most * scale;
        double step = roundStep((panel.most - panel.least) / 5.5);
        canvas.setStroke(new BasicStroke(1));
        for (int i = (int) Math.ceil(panel.least / step); i * step <= panel.most + 1e-9; i++) {
            double y = zero - i * step * scale;
            canvas.setColor(RULE);
            canvas.draw(new Line2D.Double(LEFT, y, LEFT + PLOT_WIDTH, y));
            canvas.setColor(FAINT_INK);
            letters.draw(canvas, label(i * step), 14, LEFT - 8, y + 5, OutlineText.RIGHT);
        }
        canvas.setColor(INK);
        letters.draw(canvas, panel.title, 17, LEFT, top - 12, OutlineText.LEFT);
        canvas.setStroke(new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        AffineTransform toPixels = new AffineTransform(PLOT_WIDTH, 0, 0, -scale, LEFT, zero);
        double legendX = LEFT + 160;
        for (Trace trace : panel.traces) {
            Shape shape = toPixels.createTransformedShape(trace.path());
            canvas.setColor(trace.colour);
            canvas.fill(trace.filled ? shape : canvas.getStroke().createStrokedShape(shape));
            double swatch = trace.filled ? 12 : 3;
            canvas.fill(new Rectangle2D.Double(legendX, top - 17 - swatch / 2, 18, swatch));
            canvas.setColor(FAINT_INK);
            legendX += 48 + letters.draw(canvas, trace.label, 14, legendX + 24, top - 12, OutlineText.LEFT);
        }
    }

    /** Returns the first of 1, 2, 5, 10 and so on that is at least this. */
    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double share = least / power;
        return power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
    }

    private static String label(double value) {
        return new BigDecimal(value, new MathContext(14)).stripTrailingZeros().toPlainString();
    }

    private static double falling(ForecastRow row, WeatherType type) {
        return row.weather().type() == type ? row.weather().intensity() : 0;
    }
}
