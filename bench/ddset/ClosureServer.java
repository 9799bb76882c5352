import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import java.io.*;
import java.nio.file.*;
import java.util.*;

/**
 * Compiles one source for each line of standard input, so that the JVM starts once. It answers with the
 * exit status and the output. Both texts are in Base64.
 *
 * Arguments: the file to compile in, the externs or "builtin", then the compiler's own.
 */
public class ClosureServer {
  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = requests.readLine()) != null; ) {
      Files.write(Path.of(args[0]), Base64.getDecoder().decode(line));
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      String[] flags = Arrays.copyOfRange(args, 2, args.length);
      int status = new Compilation(args[1], flags, new PrintStream(bytes, true)).status();
      System.out.println(status + " " + Base64.getEncoder().encodeToString(bytes.toByteArray()));
    }
  }

  static class Compilation extends CommandLineRunner {
    private final String externs;
    private final PrintStream output;

    Compilation(String externs, String[] flags, PrintStream output) {
      super(flags, output, output);
      this.externs = externs;
      this.output = output;
    }

    /** What `run` does, short of exiting. */
    int status() {
      try {
        return doRun();
      } catch (Throwable crash) {
        crash.printStackTrace(output);
        return 254;
      }
    }

    /** Reading the browser's externs would take most of each run. */
    @Override
    protected List<SourceFile> createExterns(CompilerOptions options) {
      if (!externs.equals("builtin")) return List.of(SourceFile.fromCode("externs.js", externs));
      try {
        options.setEnvironment(CompilerOptions.Environment.CUSTOM);
        return super.createExterns(options);
      } catch (Exception error) {
        throw new IllegalStateException(error);
      }
    }
  }
}
