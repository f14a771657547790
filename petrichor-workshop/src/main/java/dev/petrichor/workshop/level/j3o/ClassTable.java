package dev.petrichor.workshop.level.j3o;

import com.jme3.export.FormatVersion;
import com.jme3.export.Savable;
import com.jme3.export.SavableClassUtil;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import dev.petrichor.workshop.io.Failure;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * The list of classes that starts a .j3o file. A game's scene names classes that only the game has, and the engine
 * reads each of those as null. So the table is written again, with the engine's nearest class in their place.
 */
final class ClassTable {
    /** A file from before jME 3.0 has no signature, and begins with the number of its classes. */
    private static final int MOST_UNSIGNED_CLASSES = 10_000;

    private ClassTable() {}

    static byte[] withStandIns(byte[] file, Consumer<String> warnings) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file);
        int first = file.length < 12 ? 0 : in.getInt(0);
        boolean signed = first == FormatVersion.SIGNATURE;
        if (!signed && (first < 1 || first > MOST_UNSIGNED_CLASSES)) {
            throw new Failure("it is not a jME scene; save it again with BinaryExporter");
        }
        int version = signed ? in.position(Integer.BYTES).getInt() : 0;
        if (version > FormatVersion.VERSION) {
            throw new Failure("it was saved by a newer jME than this tool's; export it as glTF");
        }
        Set<String> lacking = new TreeSet<>();
        ByteArrayOutputStream copy = new ByteArrayOutputStream(file.length);
        try {
            int classes = in.getInt();
            copy.write(file, 0, in.position());
            for (int i = 0; i < classes; i++) {
                copy.write(take(in, classes < 256 ? 1 : 2)); // The alias.
                copyClass(in, version > 0, new DataOutputStream(copy), lacking, warnings);
            }
            int objects = in.duplicate().getInt();
            if (objects < 1 || 8L * objects > in.remaining()) {
                throw new BufferUnderflowException();
            }
        } catch (BufferUnderflowException e) {
            throw Failure.damaged("it is cut short, or its header is damaged");
        }
        if (!lacking.isEmpty()) {
            warnings.accept(
                    "leaving out controls and data of classes that this tool lacks: " + String.join(", ", lacking));
        }
        copy.write(file, in.position(), in.remaining());
        return copy.toByteArray();
    }

    private static void copyClass(
            ByteBuffer in, boolean versioned, DataOutputStream out, Set<String> lacking, Consumer<String> warnings)
            throws IOException {
        byte[] versions = take(in, versioned ? Integer.BYTES * (in.get() & 0xFF) : 0);
        String name = text(in);
        int fieldsStart = in.position();
        Set<String> fields = new HashSet<>();
        for (int left = in.getInt(); left > 0; left--) {
            in.getShort(); // The field's alias and type.
            fields.add(text(in));
        }
        int kept = versions.length;
        if (!isSavable(name)) {
            Class<? extends Savable> standIn = standInFor(name, fields);
            if (standIn == IgnoredControl.class) {
                lacking.add(name.substring(name.lastIndexOf('.') + 1));
            } else {
                warnings.accept("it uses the class " + name + ", which this tool lacks; reading it as a plain "
                        + standIn.getSimpleName());
            }
            name = standIn.getName();
            // There is a version for each class from the saved one upward, so a superclass's come last.
            kept = Math.min(kept, Integer.BYTES * SavableClassUtil.getSavableVersions(standIn).length);
        }
        if (versioned) {
            out.write(kept / Integer.BYTES);
            out.write(versions, versions.length - kept, kept);
        }
        byte[] encoded = name.getBytes(StandardCharsets.UTF_8);
        out.writeInt(encoded.length);
        out.write(encoded);
        out.write(take(in.duplicate().position(fieldsStart), in.position() - fieldsStart));
    }

    private static boolean isSavable(String name) {
        try {
            return Savable.class.isAssignableFrom(Class.forName(name, false, ClassTable.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return isRenamed(name);
        } catch (LinkageError e) {
            return false;
        }
    }

    /** The engine knows the old names of some of its classes, and has no other way to ask for them. */
    private static boolean isRenamed(String name) {
        try {
            return SavableClassUtil.fromName(name) != null;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    private static Class<? extends Savable> standInFor(String name, Set<String> fields) {
        // A compound collision shape has children too.
        if (fields.contains("children") && fields.contains("lights")) {
            return Node.class;
        }
        if (fields.contains("mesh") && fields.contains("transform")) {
            return Geometry.class;
        }
        if (fields.contains("material_def")) {
            return Material.class;
        }
        if (fields.contains("buffers")) {
            return Mesh.class;
        }
        // A spatial that saves no mesh makes its own when loaded.
        if (fields.contains("transform") && fields.contains("lights")) {
            throw new Failure("its geometry needs the class " + name + ", which this tool lacks; export it as glTF");
        }
        return IgnoredControl.class;
    }

    private static String text(ByteBuffer in) {
        return new String(take(in, in.getInt()), StandardCharsets.UTF_8);
    }

    private static byte[] take(ByteBuffer in, int length) {
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}
