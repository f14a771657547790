package dev.petrichor.benchmarks.suite;

import dev.petrichor.benchmarks.BlockEditBenchmark;
import dev.petrichor.benchmarks.SnowBenchmark;
import dev.petrichor.benchmarks.SoilBenchmark;
import dev.petrichor.benchmarks.StormBenchmark;
import dev.petrichor.benchmarks.TerrainDabBenchmark;
import dev.petrichor.benchmarks.WaterBenchmark;
import dev.petrichor.benchmarks.WeatherBenchmark;
import dev.petrichor.benchmarks.suite.Figure.Amount;
import java.util.List;
import java.util.function.Consumer;

/** The rows that are reported with no target, most of them beside a smaller or simpler case of the same work. */
record OtherRows(Jmh jmh, Consumer<Figure> table) {
    void weather() {
        Class<?> weather = WeatherBenchmark.class;
        Amount noise = jmh.time(weather, "bareNoise");
        table.accept(Figure.beside("Weather sample / bare noise", jmh.time(weather, "sample"), noise));
        table.accept(Figure.beside("The same during a blend", jmh.time(weather, "sampleDuringABlend"), noise));
        table.accept(
                Figure.beside("The same a year on and far away", jmh.time(weather, "sampleAYearOnAndFarAway"), noise));
        table.accept(Figure.beside(
                "Column in a map of a million / a thousand",
                jmh.time(weather, "mapOfAMillionColumns"),
                jmh.time(weather, "mapOfAThousandColumns")));
    }

    void water() {
        for (String biome : List.of("plains", "jungle", "tundra")) {
            water(biome, "frame", "a frame");
            water(biome, "frameAmongMountains", "a frame among mountains");
            water(biome, "frameAfterATeleport", "a frame after a teleport");
            water(biome, "teleport", "a whole replay");
            water(biome, "teleportAmongMountains", "a whole replay among mountains");
        }
    }

    private void water(String biome, String method, String work) {
        Amount time = jmh.time(WaterBenchmark.class, method, "biome", biome);
        table.accept(Figure.alone("Water, " + biome + ", " + work, time));
    }

    void soil() {
        table.accept(Figure.beside(
                "An hour away, 10,000 / 100 plots",
                jmh.time(SoilBenchmark.class, "anHourAway", "side", "100"),
                jmh.time(SoilBenchmark.class, "anHourAway", "side", "10")));
    }

    void snow() {
        for (String biome : List.of("plains", "tundra")) {
            String work = "Snow in the tenth year, " + biome;
            Amount first = jmh.time(SnowBenchmark.class, "firstQuestion", "biome", biome);
            Jmh.Score later = jmh.run(SnowBenchmark.class, "laterQuestion", "biome", biome);
            table.accept(Figure.under(work + ", a new place", first, 1000));
            table.accept(Figure.alone(work + ", asked again", later.time()));
            table.accept(Figure.noBytes("The same, garbage", later.bytes()));
        }
        table.accept(Figure.atMost(
                "A save after ten years / three",
                Amount.exactly(SnowBenchmark.saveAfter(10), "B"),
                Amount.exactly(SnowBenchmark.saveAfter(3), "B"),
                TargetRows.SAME));
    }

    void storm() {
        Amount weather = jmh.time(StormBenchmark.class, "weatherAlone");
        table.accept(Figure.beside("Sky's rules / weather alone", jmh.time(StormBenchmark.class, "sky"), weather));
        Amount sound = jmh.time(StormBenchmark.class, "soundAndLightning");
        table.accept(Figure.beside("Sound and lightning / weather alone", sound, weather));
    }

    void blocks() {
        for (String side : List.of("512", "1620")) {
            Amount bake = jmh.time(BlockEditBenchmark.class, "bake", "side", side);
            Amount edit = jmh.time(BlockEditBenchmark.class, "edit", "side", side);
            Amount sent = jmh.time(BlockEditBenchmark.class, "editAndAmendTheWindow", "side", side);
            table.accept(Figure.beside("Block edit / bake, " + side + " a side", edit, bake));
            table.accept(Figure.beside("The same with the GPU's texels", sent, bake));
        }
    }

    void terrain() {
        for (String tool : List.of("paint", "sculpt")) {
            table.accept(
                    Figure.beside("Terrain dab, " + tool + ", 4097 / 513 a side", dab(tool, "4097"), dab(tool, "513")));
        }
    }

    private Amount dab(String tool, String side) {
        return jmh.time(TerrainDabBenchmark.class, "dabAndUpdateMeshes", "tool", tool, "side", side);
    }
}
