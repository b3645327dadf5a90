import { useEffect, useState } from 'react';
import { API_PATHS } from '../../contract/paths';
import { messageOf, post } from './post';

export interface Captcha {
  image?: string;
  problem?: string;
  renew: () => void;
}

export function useCaptcha(): Captcha {
  const [state, setState] = useState<Omit<Captcha, 'renew'>>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    let image: string | undefined;
    post(API_PATHS.captcha)
      .then(async (response) => {
        image = URL.createObjectURL(await response.blob());
        setState({ image });
      })
      .catch((error: unknown) => {
        setState({ problem: messageOf(error) });
      });
    return () => {
      if (image) URL.revokeObjectURL(image);
    };
  }, [round]);

  return {
    ...state,
    renew() {
      // One at a time: with two on their way, the image and the cookie could come from different ones.
      if (!state.image && !state.problem) return;
      setState({});
      setRound(round + 1);
    },
  };
}
