package dev.petrichor.workshop.samples.blocks;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import dev.petrichor.jme.Shelters;
import dev.petrichor.shelter.BlockSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The loaded part of the world: its blocks, their meshes and their shelter. Of the rest, only the edits are kept. */
final class Chunks {
    private record Loaded(Chunk.Place place, Chunk chunk, Geometry geometry) {}

    private record Position(int x, int y, int z) {}

    final Node node = new Node("chunks");

    private final Land land;
    private final Material material;
    private final int radius;
    private final Map<Chunk.Place, Loaded> loaded = new LinkedHashMap<>();
    private final Map<Chunk.Place, Map<Position, Block>> edits = new HashMap<>();
    private @Nullable Shelters shelters;
    private double originX;
    private double originZ;

    Chunks(Land land, Material material, int radius) {
        this.land = land;
        this.material = material;
        this.radius = radius;
    }

    /** Gives the weather what is loaded, and from now on each change. */
    void shelter(Shelters target) {
        shelters = target;
        loaded.values().forEach(entry -> tell(entry.chunk, entry.chunk));
    }

    private void tell(Chunk chunk, BlockSource blocks) {
        if (shelters != null) {
            shelters.setBlocks(chunk.left, 0, chunk.back, Chunk.SIDE, Land.HEIGHT, Chunk.SIDE, blocks);
        }
    }

    Set<Chunk.Place> places() {
        return loaded.keySet();
    }

    /** Drops what is far from a column, loads up to this many of the nearest missing chunks, and returns how many. */
    int stream(double x, double z, int most) {
        for (Loaded entry : List.copyOf(loaded.values())) {
            if (entry.place.distanceTo(x, z) > radius + Chunk.SIDE / 2.0) {
                loaded.remove(entry.place);
                entry.geometry.removeFromParent();
                Faces.release(entry.geometry);
                tell(entry.chunk, BlockSource.AIR);
            }
        }
        Chunk.Place centre = Chunk.Place.ofBlock((int) Math.floor(x), (int) Math.floor(z));
        List<Chunk.Place> missing = new ArrayList<>();
        int reach = radius / Chunk.SIDE + 1;
        for (int row = -reach; row <= reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                Chunk.Place place = new Chunk.Place(centre.x() + column, centre.z() + row);
                if (place.distanceTo(x, z) <= radius && !loaded.containsKey(place)) {
                    missing.add(place);
                }
            }
        }
        missing.sort(Comparator.comparingDouble(place -> place.distanceTo(x, z)));
        List<Loaded> made = missing.subList(0, Math.min(most, missing.size())).parallelStream()
                .map(this::make)
                .toList();
        for (Loaded entry : made) {
            loaded.put(entry.place, entry);
            place(entry);
            node.attachChild(entry.geometry);
            tell(entry.chunk, entry.chunk);
        }
        return made.size();
    }

    private Loaded make(Chunk.Place place) {
        Chunk chunk = new Chunk(land, place);
        edits.getOrDefault(place, Map.of()).forEach((at, block) -> chunk.set(at.x, at.y, at.z, block));
        Geometry geometry = new Geometry("chunk " + place.x() + "," + place.z(), ChunkMesher.mesh(chunk));
        geometry.setMaterial(material);
        return new Loaded(place, chunk, geometry);
    }

    /** Places the meshes for a scene whose origin lies here in the world. */
    void setOrigin(double x, double z) {
        originX = x;
        originZ = z;
        loaded.values().forEach(this::place);
    }

    private void place(Loaded entry) {
        entry.geometry.setLocalTranslation(
                (float) (entry.chunk.left - originX), 0, (float) (entry.chunk.back - originZ));
    }

    /** Returns a block, or air where nothing is loaded. */
    Block get(int x, int y, int z) {
        Loaded entry = loaded.get(Chunk.Place.ofBlock(x, z));
        return entry == null ? Block.AIR : Block.of(entry.chunk.code(x, y, z));
    }

    /** Sets a block in a loaded chunk, and in each neighbour that has it in its border. */
    void set(int x, int y, int z, Block block) {
        if (y < 1 || y >= Land.HEIGHT || !loaded.containsKey(Chunk.Place.ofBlock(x, z))) {
            return;
        }
        for (Chunk.Place place : Set.copyOf(List.of(
                Chunk.Place.ofBlock(x - 1, z),
                Chunk.Place.ofBlock(x + 1, z),
                Chunk.Place.ofBlock(x, z - 1),
                Chunk.Place.ofBlock(x, z + 1)))) {
            edits.computeIfAbsent(place, unused -> new HashMap<>()).put(new Position(x, y, z), block);
            Loaded entry = loaded.get(place);
            if (entry != null) {
                entry.chunk.set(x, y, z, block);
                Mesh mesh = ChunkMesher.mesh(entry.chunk);
                Faces.release(entry.geometry);
                entry.geometry.setMesh(mesh);
            }
        }
        if (shelters != null) {
            shelters.setBlock(x, y, z, block != Block.AIR);
        }
    }
}
