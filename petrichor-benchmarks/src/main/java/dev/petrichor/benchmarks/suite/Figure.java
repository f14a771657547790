package dev.petrichor.benchmarks.suite;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** One line of the table. What does not apply is empty. */
record Figure(String work, String figure, String peer, String ratio, String target, String verdict) {
    static final Figure HEADINGS = new Figure("work", "figure", "peer", "ratio", "target", "");

    /** A measured value, with its uncertainty if one is known. */
    record Amount(double value, double error, String unit) {
        static Amount exactly(double value, String unit) {
            return new Amount(value, Double.NaN, unit);
        }

        String written() {
            return digits(value, 3) + (Double.isNaN(error) ? "" : " +-" + digits(error, 2)) + " " + unit;
        }
    }

    static Figure alone(String work, Amount own) {
        return new Figure(work, own.written(), "", "", "", "");
    }

    /** A figure as a multiple of its peer's, with no target. */
    static Figure beside(String work, Amount own, Amount peer) {
        return new Figure(work, own.written(), peer.written(), digits(ratio(own, peer), 3), "", "");
    }

    static Figure atMost(String work, Amount own, Amount peer, double most) {
        double ratio = ratio(own, peer);
        return new Figure(
                work,
                own.written(),
                peer.written(),
                digits(ratio, 3),
                "at most " + digits(most, 3),
                say(ratio <= most));
    }

    /** A figure whose target is a number of its own unit. */
    static Figure under(String work, Amount own, double most) {
        return new Figure(
                work, own.written(), "", "", "at most " + digits(most, 3) + " " + own.unit, say(own.value <= most));
    }

    static Figure faster(String work, Amount own, Amount peer, double times) {
        double ratio = ratio(peer, own);
        return new Figure(
                work,
                own.written(),
                peer.written(),
                digits(ratio, 3) + " x as fast",
                digits(times, 3) + " x",
                say(ratio >= times));
    }

    /** Any object takes 16 bytes, so a mean under a half is the harness's own, or one object in over thirty calls. */
    static Figure noBytes(String work, double bytes) {
        return new Figure(work, Math.round(bytes) + " B", "", "", "0 B", say(bytes < 0.5));
    }

    private static double ratio(Amount above, Amount below) {
        if (!(above.value > 0 && below.value > 0 && above.unit.equals(below.unit))) {
            throw new IllegalArgumentException("there is no ratio of " + above + " to " + below);
        }
        return above.value / below.value;
    }

    private static String say(boolean met) {
        return met ? "met" : "MISSED";
    }

    private static String digits(double value, int count) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(count))
                .stripTrailingZeros()
                .toPlainString();
    }

    private List<String> cells() {
        return List.of(work, figure, peer, ratio, target, verdict);
    }

    /** Lays figures out in columns. */
    static String table(List<Figure> figures) {
        StringBuilder table = new StringBuilder();
        for (Figure figure : figures) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < figure.cells().size(); column++) {
                String cell = figure.cells().get(column);
                line.append(cell).append(" ".repeat(width(figures, column) + 2 - cell.length()));
            }
            table.append(line.toString().stripTrailing()).append(System.lineSeparator());
        }
        return table.toString();
    }

    private static int width(List<Figure> figures, int column) {
        return figures.stream()
                .mapToInt(figure -> figure.cells().get(column).length())
                .max()
                .orElse(0);
    }
}
