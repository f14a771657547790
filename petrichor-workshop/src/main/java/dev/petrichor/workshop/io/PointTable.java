package dev.petrichor.workshop.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.petrichor.internal.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Points, and perhaps their normals, from a CSV file as a spreadsheet or a script saved it. */
public final class PointTable {
    private static final List<String> NAMES = List.of("x", "y", "z", "nx", "ny", "nz");
    private static final String SEPARATORS = ",;\t|";
    private static final int MOST_TITLE_LINES = 1000;
    private static final int MOST_POINTS = 20_000_000;
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#[A-Z/0]+[!?]?");
    /** What spreadsheets call a row of sums, in their commonest languages. */
    private static final Pattern TOTAL = Pattern.compile(
            "(?iu)((grand |sub-?)?totals?( g[e\u00e9]n[e\u00e9]ral)?|totale|totaal|sum|summe|gesamt(ergebnis|summe)?|ergebnis) ?:?");

    private static final CsvFactory CSV = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);

    /** The header row: its line, its cells as names, and where each of the columns in use is. */
    private record Header(long line, char separator, List<String> cells, List<Integer> places) {}

    private record Row(List<String> cells, long line) {}

    private final int width;
    private final double[] values;

    private PointTable(int width, double[] values) {
        this.width = width;
        this.values = values;
    }

    /** Reads the whole file, or fails with the line, the value and the cause. It warns of each row of totals that it skips. */
    public static PointTable read(Path file, Consumer<String> warnings) {
        InputFile.checkReadable(file);
        try (BufferedReader text = TextFile.open(file)) {
            Header header = findHeader(text);
            return new PointTable(
                    header.places().size(), readRows(text, header, warning -> warnings.accept(file + ": " + warning)));
        } catch (Failure e) {
            throw new Failure(file + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw Failure.unreadable(file, e);
        } catch (OutOfMemoryError e) {
            throw Failure.tooLarge(file, e);
        }
    }

    /** Returns x, y and z, followed by nx, ny and nz if the file has them. */
    public List<String> columns() {
        return NAMES.subList(0, width);
    }

    public int size() {
        return values.length / width;
    }

    /** Returns a value by its place among x, y, z, nx, ny and nz. A normal that was not given is 0. */
    public double get(int row, int column) {
        return column < width ? values[row * width + column] : 0;
    }

    private static Header findHeader(BufferedReader text) throws IOException {
        String separators = SEPARATORS;
        String first = "";
        for (int number = 1; number <= MOST_TITLE_LINES; number++) {
            String line = text.readLine();
            if (line == null) {
                break;
            }
            if (line.indexOf('\0') >= 0 || line.startsWith("PK\3\4")) {
                throw new Failure("it is not text; in the spreadsheet, save it as CSV");
            }
            if (line.matches("(?i)\"?sep=.\"?[,; ]*")) {
                separators = line.substring(line.indexOf('=') + 1, line.indexOf('=') + 2);
                continue;
            }
            first = first.isBlank() ? line : first;
            for (int i = 0; i < separators.length(); i++) {
                char separator = separators.charAt(i);
                List<String> cells = names(line, separator);
                if (cells.containsAll(NAMES.subList(0, 3))) {
                    return new Header(number, separator, cells, places(cells, number));
                }
            }
        }
        throw new Failure((first.isBlank()
                        ? "it is empty"
                        : "no line names the columns x, y and z (the first is " + quoted(first) + ")")
                + "; start it with x,y,z or x,y,z,nx,ny,nz");
    }

    private static List<String> names(String line, char separator) throws IOException {
        // Scripts often write the header as a comment.
        try (CsvParser parser = parser(new StringReader(line.replaceFirst("^# *(?=[xyznXYZN])", "")), separator)) {
            parser.nextToken();
            return cells(parser).stream().map(PointTable::name).toList();
        } catch (JsonProcessingException notThisSeparator) {
            return List.of();
        }
    }

    /** Metres are the only unit that may follow a name, because no other would be converted. */
    private static String name(String cell) {
        return cell.toLowerCase(Locale.ROOT)
                .replaceAll("[ _]|[(\\[]m[)\\]]$", "")
                .replaceFirst("^normal\\.?", "n");
    }

    private static List<Integer> places(List<String> cells, int line) {
        boolean normals = NAMES.subList(3, 6).stream().anyMatch(cells::contains);
        List<Integer> places = new ArrayList<>();
        for (String name : NAMES.subList(0, normals ? 6 : 3)) {
            if (!cells.contains(name)) {
                throw new Failure(
                        "on line " + line + ", the column " + name + " is missing; give nx, ny and nz, or none");
            }
            if (cells.indexOf(name) != cells.lastIndexOf(name)) {
                throw new Failure("on line " + line + ", two columns are named " + name + "; rename one");
            }
            places.add(cells.indexOf(name));
        }
        return places;
    }

    private static double[] readRows(Reader text, Header header, Consumer<String> warnings) throws IOException {
        CsvNumbers numbers = new CsvNumbers();
        long line = header.line();
        int points = 0;
        // A point may be named Total, so such a row counts as one if another point follows it directly.
        List<Row> closing = new ArrayList<>();
        List<Row> totals = new ArrayList<>();
        CsvParser parser = parser(text, header.separator());
        try (parser) {
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                line = header.line() + parser.currentLocation().getLineNr();
                List<String> cells = cells(parser);
                if (!isPoint(cells, header)) {
                    totals.addAll(closing);
                    closing.clear();
                } else if (++points > MOST_POINTS) {
                    throw new Failure("it has more than " + MOST_POINTS + " points, which is the limit; split it");
                } else if (isLabelledTotal(cells)) {
                    closing.add(new Row(cells, line));
                } else {
                    closing.forEach(row -> readRow(row.cells(), header, row.line(), numbers));
                    closing.clear();
                    readRow(cells, header, line, numbers);
                }
            }
        } catch (JsonProcessingException e) {
            // An open quotation mark also makes an endless value, but one of many lines.
            boolean oneLine = header.line() + parser.currentLocation().getLineNr() == line;
            throw new Failure(
                    e instanceof StreamConstraintsException && oneLine
                            ? "line " + line + " is too long: it has a value of over "
                                    + CSV.streamReadConstraints().getMaxStringLength()
                                    + " characters; check that the file is CSV"
                            : "on line " + line + ", a quotation mark is not closed, or text follows it; mend it",
                    e);
        }
        double[] values = numbers.finish(header.separator());
        totals.addAll(closing);
        totals.forEach(row -> warnings.accept("line " + row.line() + " is a row of totals; leaving it out"));
        return values;
    }

    private static boolean isLabelledTotal(List<String> cells) {
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                return Character.isLetter(cell.charAt(0)) && TOTAL.matcher(cell).matches();
            }
        }
        return false;
    }

    /** False for blank rows, comments, and the header again where files were joined. */
    private static boolean isPoint(List<String> cells, Header header) {
        if (cells.stream().allMatch(String::isEmpty)) {
            return false;
        }
        // Where the first column is not a number, "#1" or "# 1" may be the name of a point.
        boolean prose = header.places().contains(0) && cells.get(0).startsWith("# ");
        boolean comment = cells.get(0).startsWith("#")
                && !SPREADSHEET_ERROR.matcher(cells.get(0)).matches()
                && (prose || cells.stream().skip(1).allMatch(String::isEmpty));
        int x = header.places().get(0);
        boolean repeated = x < cells.size()
                && cells.get(x).regionMatches(true, 0, "x", 0, 1)
                && cells.stream().map(PointTable::name).toList().equals(header.cells());
        return !comment && !repeated;
    }

    private static void readRow(List<String> cells, Header header, long line, CsvNumbers numbers) {
        int columns = header.cells().size();
        if (cells.stream().skip(columns).anyMatch(cell -> !cell.isEmpty())) {
            throw new Failure("line " + line + " has " + cells.size() + " values under " + columns + " headings;"
                    + " if it has decimal commas, separate the values with semicolons");
        }
        List<String> wanted = header.places().stream()
                .map(place -> place < cells.size() ? cells.get(place) : "")
                .toList();
        boolean noNormal = wanted.stream().skip(3).allMatch(String::isEmpty);
        for (int column = 0; column < wanted.size(); column++) {
            String cell = column >= 3 && noNormal ? "0" : wanted.get(column);
            if (!numbers.add(cell, line)) {
                throw new Failure("on line " + line + ", " + NAMES.get(column) + " is "
                        + (cell.isEmpty() ? "empty" : quoted(cell)) + "; give a finite number, or delete the row");
            }
        }
    }

    private static CsvParser parser(Reader text, char separator) throws IOException {
        CsvParser parser = CSV.createParser(text);
        parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
        return parser;
    }

    private static List<String> cells(CsvParser parser) throws IOException {
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            // No-break spaces, and the byte-order mark of a file that was joined on.
            String cell = parser.getText()
                    .replace('\u00A0', ' ')
                    .replace('\u202F', ' ')
                    .replace('\uFEFF', ' ');
            cells.add(cell.trim());
        }
        return cells;
    }

    private static String quoted(String text) {
        return "\"" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "\"";
    }
}
