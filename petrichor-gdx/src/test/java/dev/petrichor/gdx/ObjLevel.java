package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder.VertexInfo;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.math.Vector3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the faces of an OBJ as one grey, flat-shaded model. libGDX's loader misreads indices that count backward. */
final class ObjLevel {
    private ObjLevel() {}

    static Model load(Path file) throws IOException {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        MeshPartBuilder part = null;
        int triangles = 0;
        List<Vector3> points = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            String[] words = line.trim().split("\\s+");
            if (words[0].equals("v")) {
                points.add(new Vector3(
                        Float.parseFloat(words[1]), Float.parseFloat(words[2]), Float.parseFloat(words[3])));
            }
            for (int i = 3; words[0].equals("f") && i < words.length; i++) {
                if (triangles++ % 5000 == 0) {
                    part = builder.part(
                            "level",
                            GL20.GL_TRIANGLES,
                            Usage.Position | Usage.Normal,
                            Game.grey("level", IntAttribute.createCullFace(0)));
                }
                Vector3 a = corner(points, words[1]);
                Vector3 b = corner(points, words[i - 1]);
                Vector3 c = corner(points, words[i]);
                Vector3 normal = b.cpy().sub(a).crs(c.cpy().sub(a)).nor();
                part.triangle(vertex(a, normal), vertex(b, normal), vertex(c, normal));
            }
        }
        return builder.end();
    }

    private static Vector3 corner(List<Vector3> points, String word) {
        int index = Integer.parseInt(word.split("/")[0]);
        return points.get(index < 0 ? points.size() + index : index - 1);
    }

    private static VertexInfo vertex(Vector3 position, Vector3 normal) {
        return new VertexInfo().setPos(position).setNor(normal);
    }
}
