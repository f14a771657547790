package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Cylinder;
import com.jme3.scene.shape.Quad;
import com.jme3.util.BufferUtils;
import dev.petrichor.weather.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plants as a game would bring them, with no weights, and the weather that they are tried in. */
abstract class Garden extends PictureTestBase {
    static final Preset GALE = Preset.CLEAR.withWind(30, 0);
    static final Preset BREEZE = Preset.CLEAR.withWind(6, 0);
    static final Preset CALM = Preset.CLEAR.withWind(0, 0);

    /** A blade has this many vertices: two at each of five heights, from the root up. */
    static final int BLADE = 10;

    static final int TIP = BLADE - 1;

    /** Upright blades 0.6 m tall, in one mesh, from x, y and z of each root. */
    Geometry blades(float... roots) {
        List<Vector3f> points = new ArrayList<>();
        IntStream.Builder triangles = IntStream.builder();
        for (int root = 0; root < roots.length; root += 3) {
            for (int level = 0; level < BLADE / 2; level++) {
                int at = points.size();
                points.add(new Vector3f(roots[root] - 0.01f, roots[root + 1] + 0.15f * level, roots[root + 2]));
                points.add(points.get(at).add(0.02f, 0, 0));
                if (level > 0) {
                    IntStream.of(at - 2, at - 1, at + 1, at - 2, at + 1, at).forEach(triangles);
                }
            }
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, BufferUtils.createFloatBuffer(points.toArray(Vector3f[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Index, 3, triangles.build().toArray());
        mesh.updateBound();
        return probed("blades", mesh);
    }

    /**
     * The engine's own shapes, each placed by its transform: a trunk 6 m tall of just two rings, a branch 2 m long at
     * 4 m, and one leaf on the middle of the trunk and another on the middle of the branch, each held by a corner.
     */
    Node tree() {
        Node tree = new Node("tree");
        Geometry trunk = probed("trunk", new Cylinder(2, 4, 0.2f, 6));
        trunk.rotate((float) Math.PI / 2, 0, 0).move(0, 3, 0);
        Geometry branch = probed("branch", new Box(new Vector3f(0, -0.04f, -0.04f), new Vector3f(2, 0.04f, 0.04f)));
        tree.attachChild(trunk);
        tree.attachChild(branch.move(0, 4, 0));
        tree.attachChild(probed("trunk leaf", new Quad(0.3f, 0.3f))
                .rotate(0, -0.5f, -0.5f)
                .move(0.2f, 3, 0));
        tree.attachChild(
                probed("branch leaf", new Quad(0.3f, 0.3f)).rotate(0, 0, 0.7f).move(1, 4.04f, 0.04f));
        return tree;
    }

    Geometry probed(String name, Mesh mesh) {
        Geometry geometry = new Geometry(name, mesh);
        geometry.setMaterial(Probe.material(game));
        return geometry;
    }

    Material white() {
        return new Material(game.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md");
    }

    void blow(Preset preset) {
        game.look(0, 3, 30, 0, 2, 0);
        start(preset, WeatherView.BEAUTY);
        game.update();
    }

    Vector3f[] where(Geometry geometry) {
        return Probe.read(game, geometry);
    }

    static Vector3f[] atRest(Geometry geometry) {
        Vector3f[] points = BufferUtils.getVector3Array(geometry.getMesh().getFloatBuffer(VertexBuffer.Type.Position));
        for (Vector3f point : points) {
            geometry.localToWorld(point, point);
        }
        return points;
    }

    /** Returns how far the wind has moved a vertex. */
    Vector3f moved(Geometry geometry, int vertex) {
        return where(geometry)[vertex].subtractLocal(atRest(geometry)[vertex]);
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            game.update();
        }
    }

    /** Draws the frame that comes some seconds later. */
    void skip(double seconds) {
        weather.world().advance(seconds);
        game.update();
    }
}
