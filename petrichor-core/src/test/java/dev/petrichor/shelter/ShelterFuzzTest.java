package dev.petrichor.shelter;

import static dev.petrichor.fuzz.ByteDamage.join;
import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.mesh.Bounds;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelterFuzzTest {
    private static final int SETTINGS_START = 16;
    private static final int TILES_START = 48;

    /** A tile's x, z, first word and number of words, and its groups of columns. */
    private record Tile(byte[] place, byte[] groups) {}

    @ParameterizedTest
    @ValueSource(strings = {"hut-v1.shelter", "blocks-v2.shelter"})
    void aDamagedFileGivesAUsableMapOrAClearError(String name) throws Exception {
        byte[] frozen = Fuzzer.fixture("shelter/" + name);
        new Fuzzer<>(name, IOException.class, ShelterFuzzTest::read, ShelterFuzzTest::use)
                .run(700, 11, random -> damaged(frozen, random));
    }

    @Test
    void damagedMeshesGiveAUsableMapOrAClearError() throws Exception {
        byte[] frozen = Fuzzer.fixture("shelter/level-v3.shelter");
        int start = TILES_START
                + Integer.BYTES
                + tilesOf(frozen).stream()
                        .mapToInt(tile -> 20 + tile.groups().length)
                        .sum();
        byte[] meshes = Arrays.copyOfRange(frozen, start, frozen.length - Integer.BYTES);
        new Fuzzer<>("level-v3.shelter", IOException.class, ShelterFuzzTest::read, ShelterFuzzTest::use)
                .run(700, 11, random -> {
                    ByteDamage damage = new ByteDamage(random, ByteOrder.BIG_ENDIAN);
                    return damage.sealed(
                            Arrays.copyOf(frozen, start),
                            random.nextInt(5) == 0 ? damage.any(meshes) : damage.overwritten(meshes));
                });
    }

    private static ShelterMap read(byte[] bytes) throws IOException {
        return ShelterFile.read(new ByteArrayInputStream(bytes));
    }

    private static void use(ShelterMap map) throws IOException {
        Bounds box = map.bounds();
        float voxel = map.settings().voxelSize();
        for (RainDirection rain : List.of(RainDirection.DOWN, RainDirection.of(1.2, -1, -1))) {
            RainShadow shadow = map.shadowOnDemand(rain);
            for (int i = 0; i <= 4 && !box.isEmpty(); i++) {
                double x = box.minX() + (box.maxX() - voxel - (double) box.minX()) * i / 4;
                double z = box.minZ() + (box.maxZ() - voxel - (double) box.minZ()) * i / 4;
                double top = map.surfaceHeightAt(x, z);
                assertThat(top).isNotNaN().isLessThan(Double.POSITIVE_INFINITY);
                for (double y : new double[] {box.minY(), Math.max(top, box.minY()), box.maxY()}) {
                    assertThat(shadow.exposureAt(x, y, z)).isBetween(0f, 1f);
                    assertThat(shadow.exposureAt(x, y, z, 0.3, 1, 0)).isBetween(0f, 1f);
                    assertThat(map.coverAt(x, y, z, 1, 0, 0)).isNotNull();
                }
            }
        }
        ShelterMap kept = map.settings().hasBlocks() ? map.withBlock(1, 1, 1, true) : map;
        byte[] written = Shapes.bytes(kept);
        assertThat(Shapes.bytes(read(written))).isEqualTo(written);
    }

    private static byte[] damaged(byte[] file, RandomGenerator random) {
        ByteDamage damage = new ByteDamage(random, ByteOrder.BIG_ENDIAN);
        byte[] settings = Arrays.copyOfRange(file, SETTINGS_START, TILES_START);
        List<Tile> tiles = tilesOf(file);
        for (int left = 1 + random.nextInt(2); left > 0 && !tiles.isEmpty(); left--) {
            int at = random.nextInt(tiles.size());
            Tile tile = tiles.get(at);
            switch (random.nextInt(7)) {
                case 0 -> settings = damage.overwritten(settings);
                case 1 -> damage.rearrange(tiles);
                case 2 -> tiles.set(at, new Tile(damage.overwritten(tile.place()), tile.groups()));
                case 3 -> tiles.set(at, invented(ByteBuffer.wrap(tile.place()), damage, random));
                case 4 -> {
                    int[] place = {0, 0, damage.extremeInt() / 64, damage.extremeInt(), damage.extremeInt()};
                    tiles = new ArrayList<>(List.of(invented(
                            ByteBuffer.wrap(damage.ints(place[random.nextInt(5)], place[random.nextInt(5)], place[2])),
                            damage,
                            random)));
                }
                default -> tiles.set(at, new Tile(tile.place(), damage.any(tile.groups())));
            }
        }
        byte[] body = damage.ints(random.nextInt(30) == 0 ? damage.extremeInt() : tiles.size());
        for (Tile tile : tiles) {
            body = join(body, tile.place(), damage.ints(tile.groups().length), tile.groups());
        }
        return damage.seldom(damage.sealed(Arrays.copyOf(file, SETTINGS_START), settings, body));
    }

    /** A tile that is well formed but that no bake makes: very tall, mostly empty words, and surfaces at any depth. */
    private static Tile invented(ByteBuffer place, ByteDamage damage, RandomGenerator random) {
        int words = random.nextInt(8) == 0 ? random.nextInt(250, 260) : random.nextInt(1, 4);
        int first = random.nextBoolean() ? 1024 : random.nextInt(1, 1024);
        ByteBuffer groups = ByteBuffer.allocate(2 * (4 + Long.BYTES * words));
        for (int columns : first == 1024 ? new int[] {first} : new int[] {first, 1024 - first}) {
            groups.putChar((char) columns);
            int solid = random.nextInt(words);
            for (int word = 0; word < words; word++) {
                groups.putLong(word == solid ? -1L >>> random.nextInt(64) : 0);
            }
            groups.putChar((char) damage.extremeInt());
        }
        return new Tile(
                damage.ints(place.getInt(), place.getInt(), place.getInt(), words),
                Arrays.copyOf(groups.array(), groups.position()));
    }

    private static List<Tile> tilesOf(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).position(TILES_START);
        List<Tile> tiles = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            byte[] place = new byte[4 * Integer.BYTES];
            byte[] groups = new byte[in.get(place).getInt()];
            in.get(groups);
            tiles.add(new Tile(place, groups));
        }
        return tiles;
    }
}
