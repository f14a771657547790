package dev.petrichor.workshop.cli;

import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.InputFile;
import dev.petrichor.workshop.io.PointTable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Asks a baked shelter map about a list of points. */
@Command(name = "query", description = "Print the exposure to rain and the cover of each point in a CSV file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class QueryCommand extends Subcommand {

    @Parameters(index = "0", paramLabel = "FILE.shelter", description = "A map that bake wrote.")
    private Path shelter;

    @Parameters(index = "1", paramLabel = "POINTS.csv", description = "Columns x,y,z and, for surfaces, nx,ny,nz.")
    private Path csv;

    @Mixin
    private RainOption rain;

    @Override
    public void run() {
        PointTable points;
        float[] exposures;
        Cover[] covers;
        // Everything is answered before anything is printed, so that a failure leaves no half of a table.
        try (ProgressBars progress = progress("Querying")) {
            ShelterMap map = readMap();
            points = PointTable.read(csv, progress::warn);
            RainShadow shadow = map.shadow(rain.direction());
            exposures = new float[points.size()];
            covers = new Cover[points.size()];
            for (int row = 0; row < points.size(); row++) {
                double x = points.get(row, 0);
                double y = points.get(row, 1);
                double z = points.get(row, 2);
                exposures[row] = shadow.exposureAt(x, y, z, points.get(row, 3), points.get(row, 4), points.get(row, 5));
                covers[row] = map.coverAt(x, y, z, points.get(row, 3), points.get(row, 4), points.get(row, 5));
                progress.show((row + 1.0) / points.size());
            }
        }
        print(points, exposures, covers);
    }

    private ShelterMap readMap() {
        InputFile.checkReadable(shelter);
        try (InputStream in = new FileInputStream(shelter.toFile())) {
            return ShelterFile.read(in);
        } catch (IOException e) {
            throw new Failure(shelter + ": " + e.getMessage() + "; make it with petrichor bake", e);
        } catch (OutOfMemoryError e) {
            throw Failure.tooLarge(shelter, e);
        }
    }

    private void print(PointTable points, float[] exposures, Cover[] covers) {
        out().print(String.join(",", points.columns()) + ",exposure,cover\n");
        int columns = points.columns().size();
        for (int row = 0; row < points.size(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                line.append(plain(points.get(row, column))).append(',');
            }
            line.append(plain(Math.rint(exposures[row] * 1e4) / 1e4)).append(',');
            out().append(line.append(covers[row].name().toLowerCase(Locale.ROOT))
                    .append('\n'));
        }
    }
}
