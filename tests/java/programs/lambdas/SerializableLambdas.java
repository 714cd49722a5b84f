// jdk: 8
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.function.Function;

public class SerializableLambdas {
    interface Getter<T, R> extends Function<T, R>, Serializable { }

    static class Account {
        String getOwner() { return "owner"; }
    }

    static SerializedLambda describe(Serializable lambda) throws Exception {
        Method replace = lambda.getClass().getDeclaredMethod("writeReplace");
        replace.setAccessible(true);
        return (SerializedLambda) replace.invoke(lambda);
    }

    @SuppressWarnings("unchecked")
    static <T extends Serializable> T revive(T lambda) throws Exception {
        Method make = SerializableLambdas.class.getDeclaredMethod("$deserializeLambda$", SerializedLambda.class);
        return (T) make.invoke(null, describe(lambda));
    }

    public static void main(String[] args) throws Exception {
        Getter<Account, String> owner = Account::getOwner;
        System.out.println(describe(owner).getImplMethodName() + " " + revive(owner).apply(new Account()));
        long offset = 40;
        String unit = "kg";
        Getter<Integer, String> weigh = n -> n + offset + unit;
        System.out.println(describe(weigh).getCapturedArgCount() + " " + revive(weigh).apply(2));
    }
}
