package dev.petrichor.workshop.forecast;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherSnapshot;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Locale;

/** Writes a forecast as CSV, a row at a time. */
public final class ForecastTable implements Closeable {
    private static final String HEADER = "time,pressure,pressure_hpa,type,intensity,cloud_cover,light,wind_x,wind_z,"
            + "wetness,absorbed,puddle,snow_cover,soil_moisture,biome,"
            + "temperature,season,snow_depth,ice,frost,melt,fog\n";

    private final JsonGenerator csv;
    private final String biome;

    /** Writes the header. Closing the table flushes the writer, and leaves it open. */
    public ForecastTable(Writer out, String biome) throws IOException {
        out.write(HEADER);
        csv = new CsvFactory()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
        // A spreadsheet runs a cell that begins like a formula, quoted or not, and makes a number or date of digits.
        this.biome = biome.matches("(?s)[=+\\-@].*|[\\d.,:/%eE+\\- ]*\\d%?") ? "'" + biome : biome;
    }

    public void add(ForecastRow row) throws IOException {
        WeatherSnapshot weather = row.weather();
        WaterReading water = row.water();
        csv.writeStartArray();
        numbers(row.time(), weather.pressure(), weather.pressureHpa());
        csv.writeString(weather.type().name().toLowerCase(Locale.ROOT));
        numbers(weather.intensity(), weather.cloudCover(), weather.light(), weather.windX(), weather.windZ());
        numbers(water.film(), water.absorbed(), water.puddle(), water.snow(), row.soilMoisture());
        csv.writeString(biome);
        numbers(weather.temperature());
        csv.writeString(weather.season().name().toLowerCase(Locale.ROOT));
        numbers(water.snowDepth(), water.ice(), water.frost(), water.melt(), weather.fog());
        csv.writeEndArray();
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }

    /** To seven decimals, with no exponent and no trailing zeros. */
    private void numbers(double... values) throws IOException {
        for (double value : values) {
            // A double cannot hold the seventh decimal of a late time.
            int decimals = Math.abs(value) < 1e7 ? 7 : 4;
            long scaled = Math.round(value * Math.pow(10, decimals));
            csv.writeNumber(
                    BigDecimal.valueOf(scaled, decimals).stripTrailingZeros().toPlainString());
        }
    }
}
